#include "talk/deck_folder.hpp"

#include <filesystem>

#include "system/output.hpp"

namespace puzzlesat::talk {
namespace {

namespace fs = std::filesystem;

constexpr const char* list_name = ".talk.files";
constexpr std::string_view everything = "*";

[[noreturn]] void refuse_to_replace(const std::string& path) {
  fail("{} was not written by 'talk', and would be lost. Choose another folder with --out", path);
}

bool is_deck(const std::string& page) {
  return page.find("<main>\n<section") != std::string::npos &&
         page.find("</code>") != std::string::npos && page.find("puzzlesat ") != std::string::npos;
}

}  // namespace

DeckFolder::DeckFolder(std::string path, NoteSink on_note)
    : path_(std::move(path)), on_note_(std::move(on_note)) {
  const bool has_page = fs::exists(path_of("index.html"));
  if (has_page && !is_deck(read_file(path_of("index.html"))))
    refuse_to_replace(path_of("index.html"));
  if (fs::exists(path_of(list_name)))
    for (const std::string& name : split(read_file(path_of(list_name)), '\n')) own_.insert(name);
  else if (has_page)
    own_.emplace(everything);  // These slides are from a release that kept no list.
  own_.emplace("index.html");
  make_folder(path_);
}

void DeckFolder::save(const std::string& name, std::string_view content) {
  const std::string path = path_of(name);
  const bool is_ours = own_.contains(name) || own_.contains(std::string(everything));
  if (!is_ours && fs::exists(path) && read_file(path) != content) refuse_to_replace(path);
  if (!is_ours) {
    own_.insert(name);
    write_file(path_of(list_name), join({own_.begin(), own_.end()}, "\n"));
  }
  make_folder(fs::path(path).parent_path());
  write_file(path, content);
}

void DeckFolder::keep_aside(const std::string& name, std::string_view why) const {
  const fs::path path = path_of(name);
  fs::path kept = path;
  for (int number = 1; fs::exists(kept); ++number)
    kept.replace_filename(
        fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string()));
  fs::rename(path, kept);
  on_note_(fmt::format("{} {}, and is kept as {}", path.string(), why, kept.string()));
}

}  // namespace puzzlesat::talk
