// Takes in the vertices one at a time. What has been taken in is a machine whose only ports are the
// edges that lead to the rest. Since every move can be undone, states that differ only by moves
// inside the machine are as good as each other, and are merged into one.
#include <bit>
#include <boost/pending/disjoint_sets.hpp>
#include <unordered_map>

#include "base/vectors.hpp"
#include "reduce/logic/search.hpp"

namespace puzzlesat::reduce {
namespace {

using Ports = std::uint64_t;  // A bit for each edge on the frontier.

struct Move {
  int port;
  int to;

  auto operator<=>(const Move&) const = default;
};

struct State {
  Ports on = 0;
  std::vector<Move> moves;
};

using Machine = std::vector<State>;  // It starts in its first state.

// The states that can be reached with more ports, when `is_allowed` must hold of those that are on.
template <class IsAllowed>
Machine extended(const Machine& machine, const std::vector<int>& new_ports, IsAllowed is_allowed,
                 Budget& budget) {
  Machine result(1);
  std::vector<std::pair<int, unsigned>> parts{{0, 0}};  // The old state, and the new ports.
  std::vector<int> number_of(machine.size() << new_ports.size(), -1);
  number_of[0] = 0;
  for (std::size_t state = 0; state < result.size(); ++state) {
    const auto add_move = [&](int port, int old_state, unsigned new_bits) {
      budget.spend(1);
      const Ports on = result[state].on ^ (Ports{1} << port);
      if (!is_allowed(on)) return;
      int& number = number_of[(static_cast<std::size_t>(old_state) << new_ports.size()) + new_bits];
      if (number < 0) {
        number = static_cast<int>(result.size());
        result.push_back({on, {}});
        parts.emplace_back(old_state, new_bits);
      }
      result[state].moves.push_back({port, number});
    };
    const auto [old_state, new_bits] = parts[state];
    for (const Move move : machine[old_state].moves) add_move(move.port, move.to, new_bits);
    for (std::size_t at = 0; at < new_ports.size(); ++at)
      add_move(new_ports[at], old_state, new_bits ^ (1U << at));
  }
  return result;
}

// Merges the states that moves on the `inner` ports join.
Machine merged(const Machine& machine, Ports inner) {
  const auto is_inner = [&](Move move) { return (inner >> move.port & 1) != 0; };
  boost::disjoint_sets_with_storage<> classes(machine.size());
  for (int state = 0; state < std::ssize(machine); ++state)
    for (const Move move : machine[state].moves)
      if (is_inner(move)) classes.union_set(state, move.to);
  std::vector<int> number_of(machine.size(), -1);
  Machine result;
  for (int state = 0; state < std::ssize(machine); ++state) {
    int& number = number_of[classes.find_set(state)];
    if (number >= 0) continue;
    number = static_cast<int>(result.size());
    result.push_back({machine[state].on & ~inner, {}});
  }
  const auto class_of = [&](int state) { return number_of[classes.find_set(state)]; };
  for (int state = 0; state < std::ssize(machine); ++state)
    for (const Move move : machine[state].moves)
      if (!is_inner(move)) result[class_of(state)].moves.push_back({move.port, class_of(move.to)});
  for (State& state : result) sort_unique(state.moves);
  return result;
}

}  // namespace

bool is_solvable(const ConstraintGraph& graph, Budget& budget) {
  const auto is_loose = [&](int vertex) {
    return graph.vertices[vertex].kind == ConstraintGraph::Kind::loose_end;
  };
  if (is_loose(graph.edges[graph.goal].source)) return true;
  Machine machine(1);
  std::vector<int> port_of(graph.edges.size(), -1);
  Ports in_use = 0;
  for (int vertex = 0; vertex < std::ssize(graph.vertices); ++vertex) {
    if (is_loose(vertex)) continue;
    std::vector<int> new_ports;
    Ports inner = 0;
    for (const int edge : graph.vertices[vertex].edges) {
      if (port_of[edge] < 0) {
        if (~in_use == 0) throw Undecided(Obstacle::gave_up, "the graph is too wide to search");
        port_of[edge] = std::countr_one(in_use);
        in_use |= Ports{1} << port_of[edge];
        new_ports.push_back(port_of[edge]);
      }
      const int other = graph.edges[edge].source + graph.edges[edge].sink - vertex;
      if (edge != graph.goal && (other < vertex || is_loose(other)))
        inner |= Ports{1} << port_of[edge];
    }
    const auto is_allowed = [&](Ports on) {
      return graph.is_content(vertex, [&](int edge) { return on >> port_of[edge] & 1; });
    };
    machine = merged(extended(machine, new_ports, is_allowed, budget), inner);
    in_use &= ~inner;
  }
  return machine.size() > 1;  // The goal is the only port that is left.
}

}  // namespace puzzlesat::reduce
