#pragma once

#include "native/tipover/position_space.hpp"

namespace puzzlesat::native {

struct NoveltyTuning {
  int widest_window = 6;
  // The rest are counted in tips.
  int clearing_price = 6;   // For each crate in the way of a fall.
  int window_price = 4;     // For each fall in the window that makes a position new.
  int made_tip_price = 0;   // With 1 it looks for a short solution, as A* does.
  int first_restart = 100;  // In nodes, beyond two for each tip that the start seems to need.
  int restart_growth_percent = 8;
};

// Best-first width search (Lipovetzky and Geffner), for large boards. A step costs time only for
// the tipper's surroundings, since the distances to the target are worked out once, at the start.
//
// Those distances do not see what the tips have blocked. Before an obstacle, a plain search would
// try every way of getting there. So a position counts as new by its last fall; failing that, by
// its last two; and so on. The wider the window that it takes, the longer the position waits.
//
// Now and then it starts again, with new distances: a fall that it has often stood before in vain
// now costs more. The rounds grow and no position is dropped, so the search is complete.
class NoveltySearch {
 public:
  NoveltySearch(const FallGraph& graph, const NoveltyTuning& tuning, Effort& effort);

  // Goes on for about that much work. True when the search is over.
  bool run(std::int64_t work);

  // The falls of the solution, if it has found one.
  std::optional<std::vector<int>> result();

 private:
  void measure_distances();
  void start_round();
  void visit(StateId parent);
  int narrowest_new_window();

  const FallGraph& graph_;
  NoveltyTuning tuning_;
  Effort& effort_;
  std::vector<int> prices_;       // For each fall,
  std::vector<int> stalls_;       // and how often it was the next on the best way.
  std::vector<int> distances_;    // For each node,
  std::vector<int> next_falls_;   // and the first fall on its way to the target.
  std::vector<int> last_rounds_;  // For each state, the last round that has met it.
  int round_ = 0;
  std::int64_t round_length_;
  std::int64_t nodes_left_ = 0;
  PositionSpace space_;
  OpenList open_;
  VisitedSet windows_;
  std::vector<int> legal_;
  std::optional<StateId> goal_;
};

}  // namespace puzzlesat::native
