#include <bitset>
#include <deque>
#include <unordered_map>

#include "reduce/logic/search.hpp"

namespace puzzlesat::reduce {
namespace {

constexpr std::size_t most_edges = 128;
using Orientation = std::bitset<most_edges>;  // The edges that are on.

}  // namespace

std::optional<std::vector<int>> fewest_reversals(const ConstraintGraph& graph, Budget& budget) {
  if (graph.edges.size() > most_edges)
    throw Undecided(Obstacle::gave_up, "the graph is too large for breadth-first search");
  std::unordered_map<Orientation, int> last_reversal{{Orientation(), -1}};
  for (std::deque<Orientation> open(1); !open.empty(); open.pop_front()) {
    const Orientation state = open.front();
    budget.spend(std::ssize(graph.edges));
    for (int edge = 0; edge < std::ssize(graph.edges); ++edge) {
      const Orientation moved = Orientation(state).flip(edge);
      const int loser = state[edge] ? graph.edges[edge].sink : graph.edges[edge].source;
      if (!graph.is_content(loser, [&](int other) { return moved[other]; })) continue;
      const bool is_new = last_reversal.emplace(moved, edge).second;
      if (is_new) open.push_back(moved);
      if (edge != graph.goal) continue;
      std::vector<int> reversals;
      for (Orientation back = moved; back.any(); back.flip(reversals.front()))
        reversals.insert(reversals.begin(), last_reversal.at(back));
      return reversals;
    }
  }
  return std::nullopt;
}

}  // namespace puzzlesat::reduce
