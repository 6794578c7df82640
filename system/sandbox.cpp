#include "system/sandbox.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>

#include "base/error.hpp"
#include "base/strings.hpp"

namespace puzzlesat {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

constexpr std::array system_folders{"/usr",   "/bin",   "/sbin", "/lib",
                                    "/lib32", "/lib64", "/etc",  "/opt"};

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

void show(Words& words, const fs::path& path) {
  words.insert(words.end(), {"--ro-bind-try", path, path.lexically_normal()});
}

// So that a runaway program cannot fill the machine's memory.
void add_empty_folder(Words& words, const fs::path& path) {
  words.insert(words.end(), {"--size", std::to_string(256 << 20), "--tmpfs", path});
}

// An interpreter from pyenv or conda needs the folder above its own. The home folder is never that.
void show_installation(Words& words, const fs::path& program, const fs::path& hidden) {
  const fs::path prefix = program.parent_path().parent_path();
  if (std::ranges::any_of(system_folders, [&](const char* own) { return is_within(program, own); }))
    return;
  const char* const home = std::getenv("HOME");
  const bool is_private = is_within(hidden, prefix) || (home != nullptr && is_within(home, prefix));
  show(words, is_private ? program : prefix);
}

}  // namespace

Launch sandboxed(Launch launch, const std::string& shown) {
  const fs::path folder = fs::canonical(launch.folder);
  const fs::path submission = (folder / shown).lexically_normal();
  const char* const path = std::getenv("PATH");
  Words words{"bwrap",      "--unshare-all", "--die-with-parent", "--new-session",
              "--cap-drop", "ALL",           "--clearenv"};
  for (const auto& [name, value] :
       {std::pair{"PATH", path != nullptr ? path : ""}, {"HOME", "/tmp"}, {"LANG", "C.UTF-8"}})
    words.insert(words.end(), {"--setenv", name, value});
  words.insert(words.end(), {"--json-status-fd", std::to_string(sandbox_status_descriptor)});
  words.insert(words.end(), {"--proc", "/proc", "--dev", "/dev"});
  add_empty_folder(words, "/tmp");
  add_empty_folder(words, "/dev/shm");
  for (const char* system : system_folders) show(words, system);
  // These two also hide the teacher's files and the other submissions, should they lie under /opt.
  if (folder != folder.root_path()) add_empty_folder(words, folder);
  if (!is_within(submission, folder)) add_empty_folder(words, submission.parent_path());
  if (const auto program = find_program(launch.arguments.at(0));
      program && !contains(launch.arguments[0], '/'))
    for (const fs::path& place : {fs::path(*program), fs::canonical(*program)})
      show_installation(words, place, folder);
  if (!shown.empty()) show(words, submission);
  for (const std::string& argument : launch.arguments) {
    std::error_code if_it_is_no_path;
    const fs::path file = (folder / argument).lexically_normal();
    if (fs::is_regular_file(file, if_it_is_no_path) &&
        (shown.empty() || !is_within(file, submission)))
      show(words, file);
  }
  words.insert(words.end(), {"--remount-ro", "/dev", "--remount-ro", "/", "--chdir", folder, "--"});
  launch.arguments.insert(launch.arguments.begin(), words.begin(), words.end());
  launch.is_sandboxed = true;
  return launch;
}

void require_sandbox() {
  if (!find_program("bwrap")) fail("no sandbox can be made: bubblewrap (bwrap) is not installed");
  Budget unlimited;
  const Exit exit = run_program(sandboxed({.arguments = {"true"}}, ""), unlimited);
  if (!exit.succeeded()) fail("no sandbox can be made: bubblewrap {}", exit.description());
}

}  // namespace puzzlesat
