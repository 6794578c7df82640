#include "reduce/logic/constraint_graph.hpp"

#include <cassert>

namespace puzzlesat::reduce {

using Kind = ConstraintGraph::Kind;
constexpr int heavy = ConstraintGraph::heavy;

std::string_view ConstraintGraph::name_of(int vertex) const {
  const auto& [kind, ports] = vertices[vertex];
  if (kind == Kind::and_gate && edges[ports[heavy]].sink == vertex) return "SPLIT";
  return std::array{"AND", "OR", "CHOICE", ""}.at(static_cast<int>(kind));
}

int Circuit::add(Kind kind) {
  graph_.vertices.push_back({kind, {-1, -1, -1}});
  return static_cast<int>(graph_.vertices.size()) - 1;
}

Signal Circuit::output(int vertex, int port) {
  const auto signal = static_cast<Signal>(graph_.edges.size());
  graph_.edges.push_back({vertex, -1, ""});
  graph_.vertices[vertex].edges[port] = signal;
  return signal;
}

void Circuit::connect(Signal signal, int vertex, int port) {
  if (signal == given) signal = output(add(Kind::loose_end), 0);
  assert(graph_.edges[signal].sink < 0);
  graph_.edges[signal].sink = vertex;
  graph_.vertices[vertex].edges[port] = signal;
}

Signal Circuit::both(Signal first, Signal second) {
  if (first == given) return second;
  if (second == given) return first;
  const int vertex = add(Kind::and_gate);
  connect(first, vertex, 0);
  connect(second, vertex, 1);
  return output(vertex, heavy);
}

Signal Circuit::either(Signal first, Signal second) {
  const int vertex = add(Kind::or_gate);
  connect(first, vertex, 0);
  connect(second, vertex, 1);
  return output(vertex, 2);
}

Circuit::Pair Circuit::split(Signal input) {
  if (input == given) return {given, given};
  const int vertex = add(Kind::and_gate);
  connect(input, vertex, heavy);
  return {output(vertex, 0), output(vertex, 1)};
}

Circuit::Pair Circuit::choose(Signal input) {
  const int vertex = add(Kind::choice);
  connect(input, vertex, 2);
  return {output(vertex, 0), output(vertex, 1)};
}

// stored = hold AND (unlock OR stored).
Circuit::Latch Circuit::latch(Signal unlock, Signal hold) {
  const int vertex = add(Kind::or_gate);
  connect(unlock, vertex, 0);
  const auto [result, feedback] = split(output(vertex, 2));
  const Signal stored = both(feedback, hold);
  connect(stored, vertex, 1);
  return {unlock, stored, result};
}

void Circuit::name(Signal signal, std::string name) {
  if (signal != given) graph_.edges[signal].name = std::move(name);
}

ConstraintGraph Circuit::finish(Signal goal) {
  graph_.goal = goal == given ? output(add(Kind::loose_end), 0) : goal;
  name(graph_.goal, "goal");
  for (Signal signal = 0; signal < std::ssize(graph_.edges); ++signal)
    if (graph_.edges[signal].sink < 0) connect(signal, add(Kind::loose_end), 0);
  return std::move(graph_);
}

}  // namespace puzzlesat::reduce
