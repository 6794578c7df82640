#pragma once

#include <functional>

#include "explain/grid/deduction.hpp"

namespace puzzlesat::explain {

// Finds where the rules apply that need no assumption.
class Rules {
 public:
  // Returns true to end the search.
  using Visit = std::function<bool(Deduction)>;

  explicit Rules(const grid::Model& puzzle);

  // Visits each deduction that changes the grid, by the rules up to `hardest`, the simplest first.
  // True if `visit` has ended that.
  bool for_each(const Grid& grid, Rule hardest, const Visit& visit) const;

  // A contradiction, or else the first of those.
  std::optional<Deduction> simplest(const Grid& grid, Rule hardest) const;

 private:
  bool bounds(const Grid& grid, const Visit& visit) const;
  bool forks(const Grid& grid, const Visit& visit) const;
  std::vector<int> longest_chain_through(grid::Sign sign, int order) const;

  std::vector<grid::Sign> signs_;
  // For each cell, its smaller neighbours and its greater ones. The first starts the longest chain.
  std::vector<std::vector<int>> smaller_;
  std::vector<std::vector<int>> greater_;
};

// A contradiction, or else a single.
std::optional<Deduction> single_or_contradiction(const Grid& grid);

// The patterns that need no sign or bar. Each works as Rules::for_each() does.
bool intersections(const Grid& grid, const Rules::Visit& visit);
bool hall_sets(const Grid& grid, int size, const Rules::Visit& visit);
bool fishes(const Grid& grid, int size, const Rules::Visit& visit);
bool xy_wings(const Grid& grid, const Rules::Visit& visit);

}  // namespace puzzlesat::explain
