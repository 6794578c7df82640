#pragma once

#include <optional>
#include <string>

#include "puzzles/puzzle.hpp"

namespace puzzlesat {

// What someone says of a puzzle: a solution, or a claim such as "unsolvable".
struct Answer {
  std::optional<Solution> solution;
  std::string claim;
  std::string instance;  // The puzzle that it says it is for, if it does.
};

// Reads one answer to `puzzle` as `solve` prints it, in text or JSON; nothing at the end.
// Throws WrongAnswer for what is readable but cannot be a solution of this puzzle.
std::optional<Answer> read_answer(const Puzzle& puzzle, Lines& lines);

}  // namespace puzzlesat
