#include "system/sandbox_view.hpp"

#include <algorithm>
#include <array>

namespace puzzlesat {
namespace {

namespace fs = std::filesystem;

constexpr std::array system_folders{"/usr",   "/bin",   "/sbin", "/lib",
                                    "/lib32", "/lib64", "/etc",  "/opt"};

}  // namespace

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

bool is_of_the_system(const fs::path& path) {
  return std::ranges::any_of(system_folders, [&](const char* own) { return is_within(path, own); });
}

void SandboxView::hide(const fs::path& folder) {
  if (folder != folder.root_path()) hidden_.insert(folder);
}

void SandboxView::show(const fs::path& path) {
  std::error_code is_missing;
  const fs::path real = fs::canonical(path, is_missing);
  if (is_missing) return;
  shown_.insert(real);
  show_only_as(path);
}

void SandboxView::show_only_as(const fs::path& path) { shown_.insert(path.lexically_normal()); }

void SandboxView::link(const fs::path& name, const fs::path& executable) {
  const fs::path real = fs::canonical(executable);
  shown_.insert(real);
  // A link of the system may lead through others that lie outside it.
  for (fs::path step = name;;) {
    const fs::path folder = fs::canonical(step.parent_path());
    links_.emplace(step.lexically_normal(), real);
    links_.emplace(folder / step.filename(), real);
    if (!fs::is_symlink(step)) break;
    step = folder / fs::read_symlink(step);
  }
  links_.erase(real);
}

// The nearest folder above it that is hidden or shown decides.
bool SandboxView::has_already(const fs::path& path) const {
  for (fs::path above = path.parent_path(); above.has_relative_path();
       above = above.parent_path()) {
    if (shown_.contains(above)) return true;
    if (hidden_.contains(above)) return false;
  }
  return is_of_the_system(path);
}

std::vector<std::string> SandboxView::options() const {
  // The size keeps a runaway program from filling the machine's memory.
  const std::string size = std::to_string(256 << 20);
  std::vector<std::string> words{"--proc", "/proc", "--dev", "/dev"};
  for (const char* folder : system_folders)
    words.insert(words.end(), {"--ro-bind-try", folder, folder});
  // The order of a set puts each folder before what it holds.
  std::set<fs::path> places{"/tmp", "/dev/shm"};
  places.insert(hidden_.begin(), hidden_.end());
  places.insert(shown_.begin(), shown_.end());
  for (const fs::path& place : places) {
    if (!shown_.contains(place))
      words.insert(words.end(), {"--size", size, "--tmpfs", place});
    else if (!links_.contains(place) && (hidden_.contains(place) || !has_already(place)))
      words.insert(words.end(), {"--ro-bind-try", place, place});
  }
  for (const auto& [name, target] : links_)
    if (!has_already(name)) words.insert(words.end(), {"--symlink", target, name});
  words.insert(words.end(), {"--remount-ro", "/dev", "--remount-ro", "/"});
  return words;
}

}  // namespace puzzlesat
