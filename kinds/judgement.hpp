#pragma once

#include <optional>
#include <string>

#include "puzzles/puzzle.hpp"

namespace puzzlesat {

enum class Validity { valid, invalid, undecided };

// The verdict on something that comes from outside.
struct Judgement {
  Validity validity;
  std::string reason;
  std::optional<Solution> solution;  // A checked solution of the puzzle.
  // For an encoding: a grid that it wrongly allows, or a solution that it excludes.
  std::optional<Solution> extra;
  std::optional<Solution> missing;
};

}  // namespace puzzlesat
