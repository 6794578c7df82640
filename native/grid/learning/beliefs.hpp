#pragma once

#include <vector>

#include "native/grid/belief_graph.hpp"
#include "native/grid/learning/explained_grid.hpp"

namespace puzzlesat::native {

// An estimate, by belief propagation, of the share of all solutions in which a cell has a value.
// On a large grid with many solutions, taking the likeliest value again and again gets nearly to
// the end without a conflict. It only orders the search and rules nothing out, so its errors cost
// time and never a solution.
template <class Set>
class Beliefs {
 public:
  struct Guess {
    double share;
    Literal literal;
  };

  Beliefs(const grid::Model& puzzle, const ExplainedGrid<Set>& grid);

  // Updates each cell once from its units and signs, and returns the best guess for each open one.
  std::vector<Guess>& sweep();

  // For each cell and value, as of the cell's last update. It is 0 for what is ruled out.
  std::vector<float> shares() const;

 private:
  const ExplainedGrid<Set>& grid_;
  int n_;
  // It has all n values of each cell, as backtracking brings values back.
  BeliefGraph<double, double, grid::Units::most_layers> graph_;
  std::vector<Set> counted_;  // For each cell, the values that it has claims on.
  std::vector<Guess> guesses_;
};

}  // namespace puzzlesat::native
