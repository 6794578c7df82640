#pragma once

#include <array>
#include <vector>

#include "base/bits.hpp"
#include "base/budget.hpp"
#include "base/random.hpp"
#include "native/grid/tuning.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"

namespace puzzlesat::native {

// Finds grids with very few faults, for local search to start from.
//
// This is reinforced belief propagation (Braunstein and Zecchina; see beliefs.hpp for the plain
// kind): each cell leans towards what it believed in the sweep before, or with a reinforcement
// below zero, away from it. At some strength, which differs from puzzle to puzzle, the beliefs
// freeze into one grid within a few sweeps, faults and all. Here a thermostat holds them at that
// point and lets them freeze slowly. What it measures is their fluidity: the chance that two draws
// from a cell's beliefs differ.
//
// Eight annealings run side by side, one in each lane of a vector.
class Annealer {
 public:
  static constexpr int lanes = 8;

  // `domains` has the values that each cell may take. Those with one are left out of the sweeps.
  Annealer(const futoshiki::Futoshiki& puzzle, const std::vector<WideMask>& domains,
           std::uint64_t seed, const AnnealingTuning& tuning);

  // Starts from random beliefs and freezes them. For each cell and value, it returns the share in
  // the lane with the fewest faults, from 0 to 1. Only a value outside the cell's domain has 0.
  const std::vector<float>& anneal(Budget& budget);

 private:
  using Floats = float __attribute__((vector_size(lanes * sizeof(float))));
  using Doubles = double __attribute__((vector_size(lanes * sizeof(double))));

  // Vectors stand in structs, since a std::vector would not keep their alignment otherwise.
  struct alignas(sizeof(Floats)) Weight {
    Floats value;
  };
  struct alignas(sizeof(Doubles)) Sum {
    Doubles value;
  };
  struct alignas(sizeof(Floats)) Belief {
    Floats share;
    Floats row_claim;
    Floats column_claim;
  };
  struct alignas(sizeof(Floats)) Climate {
    Floats reinforcement;
    Floats line_softness;
    Floats sign_softness;
  };

  // A cell hears a weight from a sign for each of its candidates, from `heard` on in room_.
  struct SignEnd {
    int heard;
    int told;
    int told_end;
    bool is_smaller;
  };

  struct Cell {
    int row;
    int column;
    int first;  // In beliefs_ and values_, where its candidates stand by rising value.
    int count;
    std::vector<SignEnd> signs;
  };

  void add_sign_end(Cell& cell, const Cell& other, SignEnd end);

  void melt();
  void tell(const Cell& cell, const SignEnd& sign, const Climate& climate);
  void update(const Cell& cell, const Climate& climate);
  void sweep(const Climate& climate, Weight& fluidity);
  void sweep_on_avx2(const Climate& climate, Weight& fluidity);
  int faults_in(int lane) const;

  const futoshiki::Futoshiki& puzzle_;
  int n_;
  AnnealingTuning tuning_;
  Random random_;
  float next_sweeps_;
  std::vector<int> fixed_values_;  // For each cell; of no meaning for an open one.
  std::vector<Cell> cells_;        // The open ones.
  std::vector<int> order_;
  std::vector<Belief> beliefs_;
  std::vector<std::uint8_t> values_;
  std::vector<Sum> row_sums_;  // Of the claims, for each line and value.
  std::vector<Sum> column_sums_;
  std::vector<Weight> room_;
  std::vector<std::uint8_t>
      fitting_;  // For each of those, how many of the teller's candidates fit.
  std::vector<float> shares_;
};

}  // namespace puzzlesat::native
