#include <bitset>
#include <unordered_set>
#include <utility>

#include "reduce/logic/search.hpp"

namespace puzzlesat::reduce {
namespace {

constexpr std::size_t most_edges = 128;
using Orientation = std::bitset<most_edges>;  // The edges that are on.

}  // namespace

// Every move can be undone, so a state that was met before is in one of the last two layers.
std::optional<int> fewest_reversals(const ConstraintGraph& graph, Budget& budget) {
  if (graph.edges.size() > most_edges)
    throw Undecided(Obstacle::gave_up, "the graph is too large for breadth-first search");
  std::unordered_set<Orientation> before;
  std::unordered_set<Orientation> layer{Orientation()};
  for (int moves = 1; !layer.empty(); ++moves) {
    std::unordered_set<Orientation> next;
    for (const Orientation& state : layer) {
      budget.spend(std::ssize(graph.edges));
      for (int edge = 0; edge < std::ssize(graph.edges); ++edge) {
        const Orientation moved = Orientation(state).flip(edge);
        const int loser = state[edge] ? graph.edges[edge].sink : graph.edges[edge].source;
        if (!graph.is_content(loser, [&](int other) { return moved[other]; })) continue;
        if (edge == graph.goal) return moves;
        if (!before.contains(moved) && !layer.contains(moved)) next.insert(moved);
      }
    }
    before = std::exchange(layer, std::move(next));
  }
  return std::nullopt;
}

}  // namespace puzzlesat::reduce
