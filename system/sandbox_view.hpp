#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace puzzlesat {

// Whether `path` is `folder` or lies in it, by their names alone.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

// Whether it lies in the folders that every sandbox shows, such as /usr.
bool is_of_the_system(const std::filesystem::path& path);

// The files that a sandbox has: the system's, less what is hidden, and with what is shown. None of
// them can be changed. All paths are absolute.
class SandboxView {
 public:
  // Puts an empty folder in its place, in which the program may write.
  void hide(const std::filesystem::path& folder);

  // Shows a file or a folder, if there is one, both under this name and where its links lead.
  void show(const std::filesystem::path& path);

  // Shows a file under this name alone.
  void show_only_as(const std::filesystem::path& path);

  // Makes `name` a link to the executable. A program finds its other files from where its links
  // lead, so a copy in place of a link would not do.
  void link(const std::filesystem::path& name, const std::filesystem::path& executable);

  // As options of bubblewrap.
  std::vector<std::string> options() const;

 private:
  bool has_already(const std::filesystem::path& path) const;

  std::set<std::filesystem::path> hidden_;
  std::set<std::filesystem::path> shown_;
  std::map<std::filesystem::path, std::filesystem::path> links_;
};

}  // namespace puzzlesat
