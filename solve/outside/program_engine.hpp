#pragma once

#include <string>
#include <vector>

#include "puzzles/format.hpp"
#include "puzzles/job.hpp"

namespace puzzlesat::solve {

// Someone's own puzzle solver, as the engine program:FORMAT:COMMAND.
class Program {
 public:
  static constexpr std::string_view prefix = "program:";

  // Throws Error if the name has no known format or no command.
  // Unless `sandbox` is empty, the program runs in one, and sees that file or folder.
  Program(std::string_view name, const std::vector<std::string>& arguments, std::string folder,
          std::string sandbox);

  const std::vector<std::string>& words() const { return words_; }
  bool reads(std::string_view kind) const;

  // Runs it, and hands its solution to the job. "Unsolvable" and "fewest" are its own word.
  void solve(const Puzzle& puzzle, Job& job) const;

 private:
  struct Printed {
    std::string text;
    std::string failure;  // Empty if it exited with 0.
  };
  Printed run(const std::string& puzzle_text, Job& job) const;

  const Format* format_;
  std::vector<std::string> words_;
  std::string folder_;
  std::string sandbox_;
};

}  // namespace puzzlesat::solve
