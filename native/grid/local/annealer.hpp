#pragma once

#include <vector>

#include "base/bits.hpp"
#include "base/budget.hpp"
#include "base/random.hpp"
#include "native/grid/belief_graph.hpp"
#include "native/grid/tuning.hpp"
#include "puzzles/grid/model.hpp"

namespace puzzlesat::native {

// Finds grids with very few faults, for local search to start from.
//
// This is reinforced belief propagation (Braunstein and Zecchina; see belief_graph.hpp for the
// plain kind): each cell leans towards what it believed in the sweep before, or with a
// reinforcement below zero, away from it. At some strength, which differs from puzzle to puzzle,
// the beliefs freeze into one grid within a few sweeps, faults and all. Here a thermostat holds
// them at that point and lets them freeze slowly. What it measures is their fluidity: the chance
// that two draws from a cell's beliefs differ.
//
// Eight annealings run side by side, one in each lane of a vector.
class Annealer {
 public:
  static constexpr int lanes = 8;

  // `domains` has the values that each cell may take. Those with one are left out of the sweeps.
  Annealer(const grid::Model& puzzle, const std::vector<WideMask>& domains, std::uint64_t seed,
           const AnnealingTuning& tuning);

  // Starts from random beliefs and freezes them. For each cell and value, it returns the share in
  // the lane with the fewest faults, from 0 to 1. Only a value outside the cell's domain has 0.
  const std::vector<float>& anneal(Budget& budget);

 private:
  using Floats = float __attribute__((vector_size(lanes * sizeof(float))));
  using Doubles = double __attribute__((vector_size(lanes * sizeof(double))));

  using Graph = BeliefGraph<Floats, Doubles, 2>;
  using Weight = Graph::Weight;
  using Cell = Graph::Cell;

  struct alignas(sizeof(Floats)) Climate {
    Floats reinforcement;
    Graph::Softness softness;
  };

  void melt();
  void sweep(const Climate& climate, Weight& fluidity);
  void sweep_on_avx2(const Climate& climate, Weight& fluidity);
  int faults_in(int lane) const;

  const grid::Model& puzzle_;
  int n_;
  AnnealingTuning tuning_;
  Random random_;
  float next_sweeps_;
  std::vector<int> fixed_values_;  // For each cell; of no meaning for an open one.
  Graph graph_;
  std::vector<int> order_;  // Of its cells.
  std::vector<float> shares_;
};

}  // namespace puzzlesat::native
