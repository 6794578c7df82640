#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/budget.hpp"
#include "base/error.hpp"
#include "system/command_line.hpp"
#include "system/exit.hpp"

// Running other programs, never through a shell.
namespace puzzlesat {

struct Launch {
  std::vector<std::string> arguments;
  std::string input = "/dev/null";
  std::string folder = ".";
  std::function<void(std::string_view)> on_output;  // Takes standard output piece by piece.
  // An engine's run is timed. Being suspended then ends it as `interrupted`, and a fault of the
  // machine throws MachineFault, whatever the program makes of it.
  bool is_timed = false;
  bool is_sandboxed = false;  // The program is bubblewrap; see Sandbox.
};

// The file descriptor on which bubblewrap reports how its program has fared.
constexpr int sandbox_status_descriptor = 3;

// Runs a program in a process group of its own until it ends or the budget does, which throws
// Undecided. Either way all that it started is killed, and so it is if this process is killed.
Exit run_program(const Launch& launch, Budget& budget);

struct ProgramReply {
  Exit exit;
  std::string output;
};

// Runs a program that should answer at once. One that takes a minute is killed.
ProgramReply ask_program(Launch launch);

// Returns what read() does. Its Error is the fault of the program that printed `what`, as in "the
// solver's answer", and so becomes Undecided.
template <class Read>
auto read_printed(std::string_view what, Read read) {
  try {
    return read();
  } catch (const MachineFault&) {
    throw;
  } catch (const Error& error) {
    throw Undecided(Obstacle::malformed, fmt::format("{} is malformed: {}", what, error.what()));
  }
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
