#pragma once

#include <cstdint>

#include "base/bits.hpp"
#include "native/grid/vector_set.hpp"

// The inner loop of local search: the best swap for a cell, over its whole row at once.
namespace puzzlesat::native {

// The parts of the score for swapping one cell with each other of its row. Each is an array of
// bytes, padded to a multiple of 32. The score is their sum, up to 255:
//
//   column j                     0       1       2     ...
//   values                     | 4     | 0     | 7     |
//   own_cost + own_clashes     | at 4  | at 0  | at 7  |   the cell takes the value of column j
//   other_cost + other_clashes | at 0  | at 1  | at 2  |   column j takes the cell's value
//   other_calm                 | at 0  | at 1  | at 2  |   column j gives up its own
struct SwapTerms {
  const std::uint8_t* values;
  const std::uint8_t* own_cost;
  const std::uint8_t* own_clashes;
  const std::uint8_t* other_cost;
  const std::uint8_t* other_clashes;
  const std::uint8_t* other_calm;
};

constexpr int swap_lanes = 32;

// Writes the score of each column, and returns the least.
using SwapScorer = int (*)(const SwapTerms& terms, int order, std::uint8_t* scores);

// All sets give the same scores, so a run does not depend on the processor.
SwapScorer swap_scorer(int order, VectorSet set);

}  // namespace puzzlesat::native
