#include "native/tipover/graph.hpp"

namespace puzzlesat::native {

FallGraph::FallGraph(const tipover::TipOver& board, tipover::Layout board_layout, Budget& budget)
    : layout(std::move(board_layout)),
      beside(layout.neighbours),
      rivals(layout.fall_count()),
      held_up(layout.crate_count) {
  beside.resize(node_of(layout.fall_count()));
  for (auto& nodes : beside) nodes.reserve(tipover::usual_degree);
  for (auto& falls : rivals) falls.reserve(tipover::usual_degree);
  const auto falls_beside = layout.falls_beside(board, budget);
  for (int fall = 0; fall < layout.fall_count(); ++fall) {
    for (const int place : layout.falls[fall].touches) {
      beside[node_of(fall)].push_back(place);
      beside[place].push_back(node_of(fall));
    }
    for (const int other : falls_beside[fall]) beside[node_of(fall)].push_back(node_of(other));
    for (const int crate : layout.falls[fall].in_the_way) held_up[crate].push_back(fall);
    rivals[fall] = layout.falls_of[layout.falls[fall].crate];
  }
  for (const auto& group : layout.rival_groups())
    for (const int fall : group) {
      budget.spend(std::ssize(group));
      rivals[fall].insert(rivals[fall].end(), group.begin(), group.end());
    }
  for (int fall = 0; fall < layout.fall_count(); ++fall) {
    sort_unique(rivals[fall]);
    std::erase(rivals[fall], fall);
  }
}

}  // namespace puzzlesat::native
