#pragma once

#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "native/grid/local/full_grid.hpp"
#include "native/grid/tuning.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat::native {

// Tabu search on full grids, after the swap relaxation of Xie and others (SRLS, IJCAI 2024). Each
// step makes the best swap of a faulty cell with another of its row. It can find a solution, but
// can never show that there is none.
class LocalSearch {
 public:
  // `shares` is as for FullGrid.
  LocalSearch(const grid::Model& puzzle, const std::vector<float>& shares, std::uint64_t seed,
              const LocalSearchTuning& tuning);

  // Goes on for about that much work, and counts a node for each swap. True once it has a solution.
  bool run(std::int64_t work, Effort& effort);

  // The grid with the fewest faults so far.
  Solution best() const;
  int best_faults() const { return best_faults_; }

 private:
  struct Tabu {
    int cell;
    int value;
  };

  int random_below(std::size_t bound) {
    return static_cast<int>((random_.next() >> 32) * bound >> 32);
  }
  int choose_cell();
  int choose_partner(int cell);
  void swap(int first, int second);
  void tick();
  void keep_as_best();
  void return_to_best();

  int n_;
  LocalSearchTuning tuning_;
  Random random_;
  FullGrid grid_;
  SwapScorer score_swaps_;
  std::vector<std::uint8_t> scores_;

  std::vector<std::vector<Tabu>> tabus_;  // A ring, by the step at which they end.
  int least_slack_;
  std::size_t clock_ = 0;
  int returns_ = 0;

  std::vector<std::uint8_t> best_;
  int best_faults_;
  std::vector<int> changed_;  // The cells that may differ from the best grid.
  std::vector<std::uint8_t> is_changed_;
};

}  // namespace puzzlesat::native
