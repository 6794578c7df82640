#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/budget.hpp"
#include "system/command_line.hpp"

// Running other programs, never through a shell.
namespace puzzlesat {

struct Launch {
  std::vector<std::string> arguments;
  std::string input = "/dev/null";
  std::string folder = ".";
  std::function<void(std::string_view)> on_output;  // Takes standard output piece by piece.
  bool is_timed = false;  // If so, being suspended ends it as `interrupted`.
};

struct Exit {
  int code = 0;             // If it ended by itself.
  int signal = 0;           // If it was killed.
  std::string errors;       // The start of its standard error,
  std::string last_errors;  // and the end.

  bool succeeded() const { return code == 0 && signal == 0; }
  std::string description() const;

  // Whether a signal ended it that users and schedulers send, and that no fault of its own raises.
  bool was_killed_from_outside() const;
};

// Runs a program in a process group of its own until it ends or the budget does, which throws
// Undecided. Either way all that it started is killed, and so it is if this process is killed.
Exit run_program(const Launch& launch, Budget& budget);

// Throws Undecided if a signal ended the program. `who` names it, as in "the solver".
inline void require_no_signal(const Exit& exit, const std::string& who) {
  if (exit.signal != 0)
    throw Undecided(exit.was_killed_from_outside() ? Obstacle::interrupted : Obstacle::crashed,
                    who + ' ' + exit.description());
}

// Makes Ctrl-C and SIGTERM also end the programs under run_program() and remove the scratch
// folders, and undoes what a parent may have left ignored. For main() to call.
void set_up_signals();

// For a process whose parent kills all that it leaves behind. Its programs then need no guard.
void leave_clean_up_to_parent();

// The children of a process, their children, and so on.
std::vector<int> descendants_of(int process_id);

// The same by reading the parent of every process, for kernels that list no children. It is slower.
std::vector<int> descendants_by_scan(int process_id);

}  // namespace puzzlesat
