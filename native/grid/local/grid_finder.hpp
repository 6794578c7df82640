#pragma once

#include <functional>
#include <optional>

#include "native/grid/local/annealer.hpp"
#include "native/grid/local/local_search.hpp"
#include "puzzles/job.hpp"

namespace puzzlesat::native {

// Local search knows no boxes or gaps.
inline bool is_only_annealed(const grid::Model& puzzle) {
  return puzzle.has_boxes() || !puzzle.gaps.empty();
}

// The ways to a grid with few faults. A Futoshiki gets one long local search, and short ones from
// annealed grids. Other puzzles get one annealing a turn.
class GridFinder {
 public:
  // Gives the shares from which the long local search starts.
  using Shares = std::function<std::vector<float>()>;

  GridFinder(const grid::Model& puzzle, std::vector<WideMask> domains, Job& job,
             const GridTuning& tuning, Shares plain_shares);

  // False if the puzzle is too large for all that suits it.
  bool is_ready() const { return swaps_values_ || (annealer_ && annealer_->is_ready()); }

  void take_turn(std::int64_t work);

  // The best grid of that turn.
  const Solution& best() const { return best_; }
  int best_faults() const { return best_faults_; }

 private:
  bool can_anneal() const;
  void swap_and_anneal(std::int64_t work);
  LocalSearch best_annealed();

  template <class Search>
  void keep_best_of(const Search& search) {
    best_ = search.best();
    best_faults_ = search.best_faults();
  }

  const grid::Model& puzzle_;
  std::vector<WideMask> domains_;
  Job& job_;
  const GridTuning& tuning_;
  Shares plain_shares_;
  Random random_;
  bool swaps_values_;
  std::optional<LocalSearch> local_;
  std::optional<Annealer> annealer_;
  int annealings_ = 1;
  Solution best_;
  int best_faults_ = 0;
};

}  // namespace puzzlesat::native
