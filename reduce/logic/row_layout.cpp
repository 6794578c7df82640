#include "reduce/logic/row_layout.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include "reduce/intervals.hpp"

namespace puzzlesat::reduce {

RowLayout::RowLayout(const ConstraintGraph& graph) : place_of(graph.vertices.size(), -1) {
  boost::disjoint_sets_with_storage<> joined(graph.edges.size());
  std::vector<int> edge_at_pin;
  for (int vertex = 0; vertex < std::ssize(graph.vertices); ++vertex) {
    const auto& [kind, edges] = graph.vertices[vertex];
    if (kind == ConstraintGraph::Kind::choice)
      for (const int edge : edges) joined.union_set(edge, edges[0]);
    if (!graph.is_gate(vertex)) continue;
    place_of[vertex] = static_cast<int>(gates.size());
    gates.push_back(vertex);
    edge_at_pin.insert(edge_at_pin.end(), edges.begin(), edges.end());
  }
  edge_at_pin.push_back(graph.goal);

  std::vector<int> net_of_root(graph.edges.size(), -1);
  for (int pin = 0; pin <= goal_pin(); ++pin) {
    int& net = net_of_root[joined.find_set(edge_at_pin[pin])];
    if (net < 0) {
      net = static_cast<int>(nets.size());
      nets.emplace_back();
    }
    nets[net].pins.push_back(pin);
  }
  for (int edge = 0; edge < std::ssize(graph.edges); ++edge)
    net_of_edge.push_back(net_of_root[joined.find_set(edge)]);

  const auto span_of = [](const Net& net) { return Interval{net.pins.front(), net.pins.back()}; };
  const std::vector<int> assigned = assign_tracks(transformed(nets, span_of));
  for (std::size_t net = 0; net < nets.size(); ++net) nets[net].track = assigned[net];
  tracks = track_count(assigned);
}

int RowLayout::pin_of(const ConstraintGraph& graph, int vertex, int edge) const {
  if (!graph.is_gate(vertex))
    return edge == graph.goal && vertex == graph.edges[edge].sink ? goal_pin() : -1;
  const auto& edges = graph.vertices[vertex].edges;
  return 3 * place_of[vertex] + static_cast<int>(std::ranges::find(edges, edge) - edges.begin());
}

}  // namespace puzzlesat::reduce
