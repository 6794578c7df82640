#pragma once

#include "reduce/logic/constraint_graph.hpp"

namespace puzzlesat::reduce {

// A constraint graph on a grid. The ANDs and ORs stand in a row, and each of their ports drops a
// wire to a horizontal track below. A CHOICE needs no place of its own: it is a fork in a wire.
struct RowLayout {
  explicit RowLayout(const ConstraintGraph& graph);

  // A pin is a port in the row: 3 × the place of its gate, plus 0, 1 or 2 from the left. One more
  // pin, after the last gate, is the end of the goal edge.
  int goal_pin() const { return 3 * static_cast<int>(gates.size()); }
  int pin_of(const ConstraintGraph& graph, int vertex, int edge) const;

  // Edges that CHOICEs join. At most one of its pins has an edge pointing in.
  struct Net {
    std::vector<int> pins;  // From left to right.
    int track = 0;
  };

  std::vector<int> gates;     // Vertices.
  std::vector<int> place_of;  // For each vertex; -1 if it is no gate.
  std::vector<Net> nets;
  std::vector<int> net_of_edge;  // -1 if its net has no pin.
  int tracks = 0;
};

}  // namespace puzzlesat::reduce
