#pragma once

#include <map>
#include <string>
#include <vector>

#include "system/interpreter.hpp"
#include "system/process.hpp"
#include "system/sandbox_view.hpp"

// Running a program that is not trusted, by bubblewrap.
namespace puzzlesat {

// The program has no network. It sees the system's folders, its submission, what its interpreter
// needs and the files that its arguments name, and can change none of them. In place of its folder
// it gets an empty one, which goes when it ends.
class Sandbox {
 public:
  // For a command that runs in `folder`. All that it names outside the submission is trusted.
  // It tries the command's interpreters, and throws BrokenInterpreter if one does not work.
  Sandbox(const std::vector<std::string>& command, const std::string& folder,
          const std::string& submission);

  // The same launch, in this sandbox.
  Launch around(Launch launch) const;

 private:
  void admit(const Interpreter& interpreter);
  void try_out(const Interpreter& interpreter) const;

  std::filesystem::path folder_;
  std::filesystem::path submission_;
  SandboxView view_;
  std::string search_path_;
  std::map<std::string, std::string> executables_;  // For the words that name interpreters.
};

// The interpreters that a command names, by the word that names each. Throws BrokenInterpreter.
std::map<std::string, Interpreter> interpreters_of(const std::vector<std::string>& command,
                                                   const std::string& folder,
                                                   const std::string& submission);

// Throws Error, with the cause and its remedy, if no sandbox can be made on this machine.
void require_sandbox();

}  // namespace puzzlesat
