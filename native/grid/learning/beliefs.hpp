#pragma once

#include <vector>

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

  Beliefs(const futoshiki::Futoshiki& puzzle, const ExplainedGrid<Set>& grid);

  // Updates each cell once from its lines and signs, and returns the best guess for each open one.
  std::vector<Guess>& sweep();

  // For each cell and value, as of the cell's last update. It is 0 for what was never open.
  const std::vector<float>& shares() const { return shares_; }

 private:
  // One end of a sign. The other end has the same number but for the last bit.
  struct SignEnd {
    int number;
    bool is_smaller;
  };

  void withdraw(int row, int column);
  Guess update(int row, int column, Set values);
  void tell_signs(int cell, Set values, const double* weights);

  const ExplainedGrid<Set>& grid_;
  int n_;
  std::vector<std::vector<SignEnd>> sign_ends_;  // For each cell.
  std::vector<Set> counted_;                     // For each cell, the values that it has claims on.
  // For each cell and value, the odds that it needs the value, as told to its row and its column;
  // and for each line and value, the sum of those claims.
  std::vector<double> row_claims_;
  std::vector<double> column_claims_;
  std::vector<double> row_sums_;
  std::vector<double> column_sums_;
  std::vector<double>
      room_;  // For each sign end and value, the chance that the other end allows it.
  std::vector<Guess> guesses_;
  std::vector<float> shares_;
};

}  // namespace puzzlesat::native
