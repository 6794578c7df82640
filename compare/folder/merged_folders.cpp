#include "compare/folder/merged_folders.hpp"

#include <filesystem>
#include <set>

#include "base/fingerprint.hpp"
#include "compare/folder/result_folder.hpp"
#include "system/output.hpp"

namespace puzzlesat::compare {
namespace {

namespace fs = std::filesystem;

// Adds the whole lines of `sources` that `destination` lacks.
void add_new_lines(const std::vector<std::string>& sources, const fs::path& destination) {
  std::string text = fs::exists(destination) ? read_file(destination, any_size) : "";
  const std::vector<std::string> old_lines = split(text, '\n');
  std::set<std::string> known(old_lines.begin(), old_lines.end());
  for (const std::string& source : sources) {
    if (!fs::exists(source)) continue;
    std::vector<std::string> lines = split(read_file(source, any_size), '\n');
    lines.pop_back();
    for (const std::string& line : lines) {
      if (!known.contains(line)) text += line + '\n';
      known.insert(line);
    }
  }
  write_file(destination, text);
}

// experiment.json comes last, as it makes the copy count.
void copy_into(const fs::path& folder, const fs::path& other) {
  const std::string experiment = read_file(other / "experiment.json");
  const fs::path copy = folder / "merged" / Fingerprint().add(experiment).hex();
  make_folder(copy);
  add_new_lines(run_files(other), copy / "runs.jsonl");
  add_new_lines({other / "provenance.jsonl"}, copy / "provenance.jsonl");
  if (fs::exists(puzzles_file(other)))
    write_file(puzzles_file(copy), read_file(puzzles_file(other), any_size));
  write_file(copy / "experiment.json", experiment);
}

}  // namespace

void merge_into(const std::string& folder, const std::vector<std::string>& others) {
  const Conditions own = read_experiment(folder).conditions;
  for (const std::string& other : others)
    if (const Conditions theirs = read_experiment(other).conditions; theirs != own)
      fail("{} cannot be merged with the folders before it: it was run with {}, and they with {}",
           other, join(theirs.arguments(), " "), join(own.arguments(), " "));
  for (const std::string& other : others) {
    if (fs::equivalent(other, folder)) continue;
    for (const std::string& source : with_merged_folders(other)) copy_into(folder, source);
  }
}

std::vector<std::string> with_merged_folders(const std::string& folder) {
  std::vector<std::string> folders{folder};
  std::error_code if_there_is_none;
  for (const fs::path& copy : fs::directory_iterator(fs::path(folder) / "merged", if_there_is_none))
    if (fs::exists(copy / "experiment.json")) folders.push_back(copy);
  std::sort(folders.begin() + 1, folders.end());
  return folders;
}

}  // namespace puzzlesat::compare
