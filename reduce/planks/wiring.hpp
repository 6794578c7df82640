#pragma once

#include "reduce/logic/row_layout.hpp"
#include "reduce/planks/gates.hpp"

namespace puzzlesat::reduce {

// Stumps in the order in which one passes them.
using Trail = std::vector<Point>;

// Where the stumps of a row layout stand.
//
// A road of stumps three apart runs along the top of the gates and round each of them. A wire is a
// trail of stumps two apart, on which one plank travels with the player. Drops stand on odd rows
// and tracks on even rows, and likewise for the columns, so two wires cross between their stumps
// and never meet. Where a wire turns or forks, planks of length 1 that cannot move join its parts.
class Wiring {
 public:
  explicit Wiring(const RowLayout& layout);

  double rows() const;
  double columns() const;

  // A point of a gate's own picture, for the gate at that place in the row.
  static Point in_gate(int place, Point point);
  static planks::Plank in_gate(int place, const planks::Plank& plank);

  // From the port down to the track; and the track from left to right.
  Trail drop(int pin, int net) const;
  Trail track(int net) const;
  Trail wire_between(int from_pin, int to_pin, int net) const;

  // The way by road between two stumps of the top road or of the gates' borders.
  static Trail road_between(Point from, Point to);

 private:
  const RowLayout& layout_;
};

}  // namespace puzzlesat::reduce
