#pragma once

#include <memory>
#include <vector>

#include "base/bits.hpp"
#include "base/budget.hpp"
#include "native/grid/local/annealed_beliefs.hpp"
#include "native/grid/tuning.hpp"
#include "puzzles/grid/units.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat::native {

// Finds solutions, or grids with very few faults.
//
// This is reinforced belief propagation (Braunstein and Zecchina; see belief_graph.hpp for the
// plain kind): each cell leans towards what it believed in the sweep before, or with a
// reinforcement below zero, away from it. At some strength, which differs from puzzle to puzzle,
// the beliefs freeze into one grid within a few sweeps, faults and all. Here a thermostat holds
// them at that point and lets them freeze slowly. What it measures is their fluidity: the chance
// that two draws from a cell's beliefs differ.
class Annealer {
 public:
  // `domains` has the values that propagation leaves to each cell. Those with one are left out of
  // the sweeps.
  Annealer(const grid::Model& puzzle, const std::vector<WideMask>& domains, std::uint64_t seed,
           const AnnealingTuning& tuning);

  // False if the puzzle is too large for its beliefs.
  bool is_ready() const { return beliefs_ != nullptr; }

  // Freezes random beliefs, or melts the best of the last call a little and freezes them
  // again.
  void anneal(Budget& budget);

  // These are of the lane with the fewest faults. Its grid has the likeliest value in each cell.
  Solution best() const { return grid_in(best_lane_); }
  int best_faults() const { return best_faults_; }
  // The share for each cell and value, from 0 to 1. Only a value outside the domain has 0.
  std::vector<float> shares() const;

 private:
  using Weight = annealing::Weight;

  struct Schedule {
    float sweeps;
    float first_fluidity;
    // The last lane then stays frozen, so that the best grid is not lost.
    bool is_reheating;
  };

  void cool(const Schedule& schedule, Budget& budget);
  void set_noise(float strength);
  void sweep(annealing::Climate& climate, const Weight& wanted_fluidity);
  void find_excess(const Weight& wanted_fluidity, Weight& excess) const;
  void find_best_lane();
  Solution grid_in(int lane) const;
  int faults_of(const Solution& grid) const;

  const grid::Model& puzzle_;
  grid::Units units_;
  AnnealingTuning tuning_;
  Random random_;
  std::vector<int> fixed_values_;  // For each cell, from 1; of no meaning for an open one.
  std::unique_ptr<annealing::AnnealedBeliefs> beliefs_;

  float last_sweeps_ = 0;  // Of the last annealing from random beliefs.
  int reheatings_per_melting_;
  int reheatings_left_ = 0;
  std::vector<int> group_order_;
  std::vector<Weight> agreements_;  // For each group, as of its last update.
  Weight agreement_{};              // Their sum.
  Weight summed_excess_{};          // The thermostat's memory.
  std::vector<Weight> full_noise_;
  std::vector<Weight> noise_;

  std::vector<Weight> likeliest_;  // For each open cell, that value.
  int best_lane_ = 0;
  int best_faults_ = 0;
};

}  // namespace puzzlesat::native
