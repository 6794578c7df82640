#include "system/sandbox.hpp"

#include <cstdlib>
#include <mutex>

#include "base/strings.hpp"

namespace puzzlesat {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

std::string from_environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

// An absolute path with no slash at its end, so that is_within() can compare it.
fs::path place_in(const fs::path& folder, const std::string& name) {
  return (fs::canonical(folder) / name / "").lexically_normal().parent_path();
}

Launch in_bubblewrap(Launch launch, const SandboxView& view, const std::string& search_path,
                     const fs::path& folder) {
  Words words{"bwrap",      "--unshare-all", "--die-with-parent", "--new-session",
              "--cap-drop", "ALL",           "--clearenv"};
  for (const auto& [name, value] : {std::pair{"PATH", search_path},
                                    {"LD_LIBRARY_PATH", from_environment("LD_LIBRARY_PATH")},
                                    {"HOME", "/tmp"},
                                    {"LANG", "C.UTF-8"}})
    if (!value.empty()) words.insert(words.end(), {"--setenv", name, value});
  words.insert(words.end(), {"--json-status-fd", std::to_string(sandbox_status_descriptor)});
  const Words files = view.options();
  words.insert(words.end(), files.begin(), files.end());
  words.insert(words.end(), {"--chdir", folder, "--"});
  launch.arguments.insert(launch.arguments.begin(), words.begin(), words.end());
  launch.is_sandboxed = true;
  return launch;
}

// Shells and the loader end so when they miss a file. Bubblewrap says so in words.
bool could_not_start(const Exit& exit) {
  return exit.code == 126 || exit.code == 127 || exit.errors.starts_with("bwrap: ");
}

std::string_view remedy_for(const Exit& exit) {
  const auto says = [&](const char* words) { return exit.errors.find(words) != std::string::npos; };
  if (says("Unknown option"))
    return "It is too old: put version 0.7 or later on the PATH, such as conda-forge's bubblewrap";
  if (says("uid map") || says("RTM_NEWADDR"))
    return "AppArmor blocks it, as on Ubuntu 24.04. To allow it, root writes 'abi <abi/4.0>, "
           "profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }' into "
           "/etc/apparmor.d/bwrap, and runs 'apparmor_parser -r' on that file";
  return "It needs user namespaces. Root allows them with 'sysctl user.max_user_namespaces=10000', "
         "and on Debian 'sysctl kernel.unprivileged_userns_clone=1'. In a container, its host "
         "must allow them";
}

}  // namespace

std::map<std::string, Interpreter> interpreters_of(const Words& command, const std::string& folder,
                                                   const std::string& submission) {
  const fs::path untrusted = place_in(folder, submission);
  std::map<std::string, Interpreter> interpreters;
  const auto add = [&](const std::string& word) {
    const auto program = find_program(word, fs::canonical(folder));
    if (program && !is_within(fs::path(*program).lexically_normal(), untrusted))
      interpreters.emplace(word, examine_interpreter(*program, folder));
  };
  // An interpreter need not come first, as in "nice python3 {program}".
  for (const std::string& word : command)
    if (word == command[0] || is_known_interpreter(word)) add(word);
  // A student writes this line. So it can only choose a known language from the teacher's PATH.
  const fs::path named = interpreter_named_in(find_program(command.at(0), folder).value_or(""));
  const std::string name = named.filename();
  if (is_known_interpreter(name) && (named == name || find_program(name) == named.string()))
    add(name);
  return interpreters;
}

Sandbox::Sandbox(const Words& command, const std::string& folder, const std::string& submission)
    : folder_(fs::canonical(folder)),
      submission_(place_in(folder, submission)),
      search_path_(from_environment("PATH")) {
  view_.hide(folder_);
  // The teacher's files and the other submissions may lie among the system's, as under /opt.
  const fs::path others = fs::weakly_canonical(submission_.parent_path());
  if (is_of_the_system(others) && !is_within(folder_, submission_)) view_.hide(others);
  std::error_code if_there_is_none;
  const fs::path home = fs::canonical(from_environment("HOME"), if_there_is_none);
  if (is_within(home, "/opt") || is_within(home, "/usr/home")) view_.hide(home);
  view_.show_only_as(submission_);

  bool has_python = false;
  const auto interpreters = interpreters_of(command, folder, submission);
  for (const auto& [word, interpreter] : interpreters) {
    admit(interpreter);
    executables_.emplace(word, interpreter.executable);
    has_python = has_python || is_python(fs::canonical(interpreter.executable));
  }
  // A script that calls python3 must get the one that it would get outside.
  if (const auto python = find_program("python3"); python && !has_python) {
    try {
      admit(examine_interpreter(*python, folder));
    } catch (const BrokenInterpreter&) {
      view_.link(*python, "/bin/false");
    }
  }
  for (const auto& [word, interpreter] : interpreters) try_out(interpreter);
}

void Sandbox::admit(const Interpreter& interpreter) {
  const fs::path& executable = interpreter.executable;
  const fs::path bin = executable.parent_path();
  view_.link(executable, executable);
  view_.link(interpreter.program, executable);
  for (const fs::path& part : interpreter.parts) view_.show(part);
  if (!is_python(executable)) return;
  std::error_code if_there_is_none;
  for (const char* alias : {"python", "python3"})
    if (fs::equivalent(bin / alias, executable, if_there_is_none))
      view_.link(bin / alias, executable);
  // Python knows its virtual environment by the folder that it is called from.
  if (bin != "/usr/bin" && bin != "/bin") search_path_ = bin.string() + ':' + search_path_;
}

void Sandbox::try_out(const Interpreter& interpreter) const {
  static std::mutex mutex;
  static std::set<std::pair<fs::path, fs::path>> working;
  const std::scoped_lock lock(mutex);
  if (working.contains({interpreter.program, folder_})) return;
  require_sandbox();
  const bool is_known = !interpreter.question.empty();
  Launch launch{.arguments = is_known ? interpreter.question : Words{"--version"},
                .folder = folder_};
  launch.arguments.insert(launch.arguments.begin(), interpreter.executable);
  const auto [exit, output] = ask_program(around(launch));
  // Another program may have no such option, so only a failure that the sandbox causes counts.
  const bool has_failed =
      is_known ? !exit.succeeded()
               : exit.errors.starts_with("bwrap: ") ||
                     (could_not_start(exit) && !could_not_start(ask_program(launch).exit));
  if (has_failed)
    throw BrokenInterpreter(interpreter.program,
                            "was tried in the sandbox, and " + exit.description());
  if (output.find(interpreter.answer) == std::string::npos)
    throw BrokenInterpreter(interpreter.program, "is another one in the sandbox");
  working.emplace(interpreter.program, folder_);
}

Launch Sandbox::around(Launch launch) const {
  SandboxView view = view_;
  for (std::string& argument : launch.arguments) {
    std::error_code if_it_is_no_path;
    const fs::path file = (folder_ / argument).lexically_normal();
    if (executables_.contains(argument))
      argument = executables_.at(argument);
    else if (fs::is_regular_file(file, if_it_is_no_path) && !is_within(file, submission_))
      view.show_only_as(file);
  }
  return in_bubblewrap(std::move(launch), view, search_path_, folder_);
}

void require_sandbox() {
  if (!find_program("bwrap"))
    fail("no sandbox can be made: bwrap is missing. Install the package bubblewrap");
  const Exit exit =
      ask_program(in_bubblewrap({.arguments = {"true"}}, {}, "/usr/bin:/bin", "/")).exit;
  if (!exit.succeeded())
    fail("no sandbox can be made: bubblewrap {}. {}", exit.description(), remedy_for(exit));
}

}  // namespace puzzlesat
