#include "native/tipover/corridor.hpp"

namespace puzzlesat::native {

Corridor::Corridor(const FallGraph& graph, Budget& budget)
    : graph_(graph), budget_(budget), after_(graph.size()), through_(graph.size()) {}

bool Corridor::measure(Position& position, int most_tips) {
  after_.clear();
  through_.clear();
  const std::optional<int> estimate = position.estimate_within(most_tips);
  budget_.spend(position.work());
  if (!estimate) return false;
  trace_causes(position, most_tips);
  add_branches(position, *estimate, most_tips);
  budget_.spend(2 * std::ssize(after_.settled()) + 2 * std::ssize(through_.settled()));
  return true;
}

// Backwards from the target, over the nodes that can be reached in time.
void Corridor::trace_causes(const Position& position, int most_tips) {
  const tipover::Layout& layout = graph_.layout;
  const auto offer = [&](int node, int tips) {
    const std::optional<int> before = position.round_of(node);
    if (before && *before + tips <= most_tips) after_.offer(node, tips);
  };
  offer(layout.target, 0);
  after_.settle([&](int node, int tips) {
    if (position.is_present(node)) {
      for (const int other : graph_.beside[node]) offer(other, tips);
      return;
    }
    const tipover::Layout::Fall& fall = layout.falls[graph_.fall_at(node)];
    offer(fall.crate, tips + 1);
    for (const int crate : fall.in_the_way)
      if (position.is_present(crate))
        for (const int clearing : layout.falls_of[crate]) offer(graph_.node_of(clearing), tips + 1);
  });
}

// The same, forwards from all the causes.
void Corridor::add_branches(const Position& position, int estimate, int most_tips) {
  const tipover::Layout& layout = graph_.layout;
  const auto offer = [&](int node, int tips) {
    if (tips <= most_tips && position.round_of(node)) through_.offer(node, tips);
  };
  for (const int node : after_.settled())
    offer(node, std::max(estimate, position.round_of(node).value() + after_.distances()[node]));
  through_.settle([&](int node, int tips) {
    for (const int other : position.around(node))
      if (position.is_present(other)) offer(other, tips);
    if (layout.is_crate(node))
      for (const int fall : layout.falls_of[node]) offer(graph_.node_of(fall), tips + 1);
  });
}

tipover::Layout corridor_of(const FallGraph& graph, int most_tips, Budget& budget) {
  Position start(graph);
  start.walk();
  Corridor corridor(graph, budget);
  corridor.measure(start, most_tips);
  tipover::Layout narrowed = graph.layout;
  narrowed.falls.clear();
  for (std::vector<int>& falls : narrowed.falls_of) falls.clear();
  for (int fall = 0; fall < graph.layout.fall_count(); ++fall) {
    if (!corridor.contains(graph.node_of(fall))) continue;
    narrowed.falls_of[graph.layout.falls[fall].crate].push_back(narrowed.fall_count());
    narrowed.falls.push_back(graph.layout.falls[fall]);
  }
  return narrowed;
}

}  // namespace puzzlesat::native
