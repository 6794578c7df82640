#pragma once

#include <optional>

#include "explain/grid/deduction.hpp"

namespace puzzlesat::explain {

// Finds where the rules apply that need no assumption.
class Rules {
 public:
  explicit Rules(const grid::Model& puzzle);

  // A contradiction, or else the simplest deduction that changes the grid. Sets and fish have at
  // most `largest_set` members, and at 1 it leaves out intersections too.
  std::optional<Deduction> simplest(const Grid& grid, int largest_set) const;

 private:
  std::optional<Deduction> bound(const Grid& grid) const;
  void extend_chain(const Grid& grid, Deduction& chain, Deduction& best) const;

  std::vector<grid::Sign> signs_;
  std::vector<std::vector<int>> smaller_;  // For each cell.
  std::vector<std::vector<int>> greater_;
};

}  // namespace puzzlesat::explain
