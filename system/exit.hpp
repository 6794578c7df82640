#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace puzzlesat {

// How another program ended.
struct Exit {
  int code = 0;              // If it ended by itself.
  int signal = 0;            // If it was killed.
  std::string errors;        // The start of its standard error,
  std::string last_errors;   // and the end.
  bool has_printed = false;  // Anything, on its standard output.

  // Takes the next piece of its standard error.
  void add_errors(std::string_view piece);

  // The lines of its standard error that were kept, without the blank ones.
  std::vector<std::string> error_lines() const;

  // The line of its standard error that best says what went wrong, or an empty string.
  std::string complaint() const;

  bool succeeded() const { return code == 0 && signal == 0; }
  std::string description() const;

  // The signal that killed it, or that killed the program which it ran; 0 if there was none.
  int signal_behind_it() const;

  // Whether a signal ended it that users and schedulers send, and that no fault of its own raises.
  bool was_killed_from_outside() const;

  // Whether an alarm, a limit on processor time or the `timeout` command ended it.
  bool reached_own_time_limit() const;
};

// Throws Undecided if a signal ended the program. `who` names it, as in "the solver".
void require_no_signal(const Exit& exit, const std::string& who);

}  // namespace puzzlesat
