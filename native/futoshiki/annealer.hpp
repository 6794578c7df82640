#pragma once

#include <span>
#include <vector>

#include "base/bits.hpp"
#include "base/budget.hpp"
#include "base/random.hpp"
#include "native/futoshiki/tuning.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"

namespace puzzlesat::native {

// Finds grids with very few faults, for local search to start from.
//
// Left to itself, belief propagation (see beliefs.hpp) soon freezes into one grid. Here each cell
// is first made to doubt what it believed in the sweep before, which keeps the beliefs fluid. The
// doubt is then lowered slowly, as the temperature is in simulated annealing. This is reinforced
// belief propagation (Braunstein and Zecchina), with a reinforcement that starts below zero.
class Annealer {
 public:
  // `domains` has the values that each cell may take. Those with one are left out of the sweeps.
  Annealer(const futoshiki::Futoshiki& puzzle, const std::vector<WideMask>& domains,
           std::uint64_t seed, const AnnealingTuning& tuning);

  // Melts the beliefs and freezes them again.
  void anneal(Budget& budget);

  // For each cell and value, from 0 to 1. Only a value outside the cell's domain has 0.
  const std::vector<float>& shares();

 private:
  struct Candidate {
    int value;
    float share;
    float row_claim;
    float column_claim;
  };

  // What a cell hears from one sign: a weight for each of its candidates, from `heard` on in room_.
  struct SignEnd {
    int other;  // In cells_.
    int heard;
    int told;
    bool is_smaller;
  };

  struct Cell {
    int row;
    int column;
    std::vector<Candidate> candidates;  // By rising value.
    std::vector<SignEnd> signs;
  };

  float draw_from(AnnealingTuning::Range range);
  void update(Cell& cell, float reinforcement);
  void tell(const Cell& cell, const SignEnd& sign, std::span<const float> weights);

  int n_;
  AnnealingTuning tuning_;
  Random random_;
  float softness_ = 0;
  std::vector<Cell> cells_;
  std::vector<int> order_;
  std::int64_t work_a_sweep_ = 1;
  std::vector<double> row_sums_;  // Of the claims, for each line and value.
  std::vector<double> column_sums_;
  std::vector<float> room_;
  std::vector<float> shares_;
};

}  // namespace puzzlesat::native
