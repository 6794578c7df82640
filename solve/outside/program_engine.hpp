#pragma once

#include <string>
#include <vector>

#include "puzzles/format.hpp"
#include "puzzles/job.hpp"
#include "solve/outside/own_command.hpp"

namespace puzzlesat::solve {

// Someone's own puzzle solver, as the engine program:FORMAT:COMMAND.
class Program {
 public:
  static constexpr std::string_view prefix = "program:";

  // Throws Error if the name has no known format or no command.
  // Unless `sandbox` is empty, the program runs in one, and sees that file or folder.
  Program(std::string_view name, const std::vector<std::string>& arguments, std::string folder,
          std::string sandbox);

  const std::vector<std::string>& words() const { return command_.words; }
  bool reads(std::string_view kind) const;

  // Runs it, and hands its solution to the job. "Unsolvable" and "fewest" are its own word.
  void solve(const Puzzle& puzzle, Job& job) const;

 private:
  const Format* format_;
  OwnCommand command_;
};

}  // namespace puzzlesat::solve
