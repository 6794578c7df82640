#pragma once

#include <cstdint>

#include "puzzles/grid/model.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat::solve {

// The same puzzle with its rows and columns in another order, so that a solver meets the cells in
// another order too. Boxes stay whole. A sign or a gap moves with its cells, which need no longer
// be neighbours.
class ShuffledGrid {
 public:
  ShuffledGrid(const grid::Model& original, std::uint64_t seed);

  const grid::Model& model() const { return model_; }
  // Turns a solution of model() into one of the original.
  Solution restored(const Solution& solution) const;

 private:
  grid::Model model_;
  std::vector<int> moved_to_;  // For each cell of the original.
};

}  // namespace puzzlesat::solve
