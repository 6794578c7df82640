#pragma once

#include <memory>

#include "base/bytes.hpp"
#include "puzzles/job.hpp"

namespace puzzlesat {
class Sandbox;
}

namespace puzzlesat::solve {

// A user's program that reads one puzzle: a solver or an encoder.
class OwnCommand {
 public:
  // In the `pattern`, {} stands for the puzzle's file, and {text} for the puzzle. Without them it
  // is standard input. {seed} stands for the seed, and {brace} for an opening brace. Unless
  // `submission` is empty, the program runs in a sandbox, and sees that file or folder.
  OwnCommand(std::vector<std::string> pattern, std::string place, std::string submission);
  OwnCommand() = default;

  // Writes its standard output to `output`, and returns how it failed; empty if it exited with 0.
  // Throws Undecided if it is killed, or prints more than `most_bytes`.
  std::string run(const std::string& puzzle_text, std::uint64_t seed, Sink& output,
                  std::int64_t most_bytes, Budget& budget) const;

  std::vector<std::string> words;  // With the names of files as they are on the disk.
  std::string folder = ".";
  std::string sandbox;  // The submission, or empty.

 private:
  std::vector<std::string> pattern_;
  std::shared_ptr<const Sandbox> prepared_;
};

// What to write in a pattern so that it stands for this text, whatever placeholders that holds.
std::string without_placeholders(std::string_view text);

}  // namespace puzzlesat::solve
