#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

// Finding out which files an interpreter consists of, so that a sandbox can show those and no more.
namespace puzzlesat {

// An interpreter is installed, and does not work.
class BrokenInterpreter : public Error {
 public:
  BrokenInterpreter(const std::filesystem::path& program, std::string_view cause);

  std::string name;  // Without its folder.
};

struct Interpreter {
  std::filesystem::path program;             // As a command or the PATH names it.
  std::filesystem::path executable;          // What that runs, which differs for a shim.
  std::vector<std::filesystem::path> parts;  // The other files and folders that it needs.
  std::vector<std::string> question;         // Arguments that try it, if its language is known.
  std::string answer;                        // The first line that it prints for them.
};

// Whether this is the name of an interpreter that can be asked about itself, such as python3.12.
bool is_known_interpreter(const std::filesystem::path& program);
bool is_python(const std::filesystem::path& program);

// Runs the program in `folder`, without a sandbox, so it must be trusted. Each is examined once.
// Throws BrokenInterpreter.
const Interpreter& examine_interpreter(const std::filesystem::path& program,
                                       const std::string& folder);

// What a script's line "#!" names: a path, or a bare name if it goes through env. Empty if the file
// has no such line.
std::filesystem::path interpreter_named_in(const std::filesystem::path& script);

}  // namespace puzzlesat
