#pragma once

#include "base/bytes.hpp"
#include "puzzles/job.hpp"

namespace puzzlesat::solve {

// A user's program that reads one puzzle: a solver or an encoder.
struct OwnCommand {
  // Writes its standard output to `output`, and returns how it failed; empty if it exited with 0.
  // Throws Undecided if it is killed, or prints more than `most_bytes`.
  std::string run(const std::string& puzzle_text, std::uint64_t seed, Sink& output,
                  std::int64_t most_bytes, Budget& budget) const;

  // {} stands for the puzzle's file, and {text} for the puzzle. Without them it is standard input.
  std::vector<std::string> words;
  std::string folder = ".";
  std::string sandbox;  // Unless this is empty, it runs in one, and sees that file or folder.
};

}  // namespace puzzlesat::solve
