#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/budget.hpp"

// Running other programs, never through a shell.
namespace puzzlesat {

// The file that a command name stands for, by the PATH.
std::optional<std::string> find_program(const std::string& name);

// The path of the running program.
std::string own_program();

// Splits at spaces, keeping together what stands in single or double quotes.
std::vector<std::string> split_command(std::string_view command);

struct Launch {
  std::vector<std::string> arguments;
  std::string input = "/dev/null";
  std::string folder = ".";
  std::function<void(std::string_view)> on_output;  // Takes standard output piece by piece.
};

struct Exit {
  int code = 0;        // If it ended by itself.
  int signal = 0;      // If it was killed.
  std::string errors;  // The start of its standard error.

  bool succeeded() const { return code == 0 && signal == 0; }
  std::string description() const;
};

// Runs a program in a process group of its own until it ends or the budget does, which throws
// Undecided. Either way all that it started is killed.
Exit run_program(const Launch& launch, Budget& budget);

// Makes Ctrl-C and SIGTERM end the programs under run_program() too. For main() to call.
void end_children_on_interrupt();

// The children of a process, their children, and so on.
std::vector<int> descendants_of(int process_id);

}  // namespace puzzlesat
