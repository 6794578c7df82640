#include "solve/outside/program_files.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "base/fingerprint.hpp"
#include "base/strings.hpp"
#include "system/command_line.hpp"
#include "system/file.hpp"

namespace puzzlesat::solve {
namespace {

namespace fs = std::filesystem;

bool is_readable_file(const fs::path& path) {
  std::error_code if_it_is_no_path;
  return fs::is_regular_file(path, if_it_is_no_path) && is_readable(path);
}

// A script also names its logs and scratch files, which change without changing the program.
bool is_code(const fs::path& path) {
  constexpr std::array endings{".py", ".sh", ".jar", ".class", ".java", ".js",
                               ".pl", ".rb", ".lp",  ".mzn",   ".so"};
  return is_readable_file(path) &&
         (is_executable(path) || std::ranges::count(endings, path.extension()) > 0);
}

class Collector {
 public:
  explicit Collector(fs::path folder) : folder_(std::move(folder)) {}

  void add(const fs::path& file) {
    constexpr std::uintmax_t longest_script = 1 << 20;
    if (!is_readable_file(file) || std::ranges::count(files_, fs::canonical(file).string()) > 0)
      return;
    files_.push_back(fs::canonical(file));
    if (fs::file_size(file) > longest_script) return;
    const std::string content = read_file(file);
    if (!contains(content, '\0')) add_code_named_in(content, file.parent_path());
  }

  void add_code_named_in(std::string_view text, const fs::path& beside) {
    const auto separates = [](char c) { return contains(" \t\r\n'\"=;,:()|&<>`$}", c); };
    while (!text.empty()) {
      const std::string word(take_word(text, separates));
      const std::string module = replaced(trim(word, [](char c) { return c == '.'; }), ".", "/");
      if (word.empty()) return;
      // "$HERE/solver" leaves the word HERE/solver.
      for (const fs::path& place : {folder_, beside})
        for (const std::string& name : {word, word.substr(word.find('/') + 1), module + ".py",
                                        module + "/__init__.py", module + ".class"})
          if (!word.starts_with("#!") && is_code(place / name)) add(place / name);
    }
  }

  std::vector<std::string> files() const { return files_; }

 private:
  fs::path folder_;
  std::vector<std::string> files_;
};

}  // namespace

std::vector<std::string> files_of_command(const std::vector<std::string>& words,
                                          const std::string& folder,
                                          const std::string& submission) {
  const fs::path place = folder;
  Collector collector(place);
  if (const auto program = find_program(words.at(0), folder)) collector.add(*program);
  for (const std::string& word : words) {
    collector.add(place / word.substr(word.starts_with('-') ? word.find('=') + 1 : 0));
    collector.add_code_named_in(word, place);
  }
  if (submission.empty()) return collector.files();
  std::vector<fs::path> parts{place / submission};
  std::error_code if_it_is_no_folder;
  for (const fs::path& part : fs::recursive_directory_iterator(parts[0], if_it_is_no_folder))
    parts.push_back(part);
  std::sort(parts.begin(), parts.end());
  for (const fs::path& part : parts)
    if (part.extension() != ".pyc") collector.add(part);
  return collector.files();
}

std::string hash_of_files(const std::vector<std::string>& files) {
  Fingerprint hash;
  for (const std::string& file : files) hash.add(read_file(file, any_size));
  return hash.hex();
}

}  // namespace puzzlesat::solve
