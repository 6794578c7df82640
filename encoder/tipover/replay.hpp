#pragma once

#include <optional>
#include <vector>

#include "puzzles/tipover/tipover.hpp"

namespace puzzlesat::encoder {

// What comes of playing only the tips that a model chose, in whatever order.
struct Replay {
  std::optional<Solution> solution;
  // If every order was tried in vain: the other tips that were legal on the way. Any solution has a
  // first tip that is not among the chosen, and so has one of these.
  std::optional<std::vector<tipover::Tip>> ways_out;
};

// Gives up, with neither result, after some thousand positions.
Replay replay(const tipover::TipOver& board, const std::vector<tipover::Tip>& chosen);

}  // namespace puzzlesat::encoder
