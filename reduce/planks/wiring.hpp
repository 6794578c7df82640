#pragma once

#include "reduce/logic/row_layout.hpp"
#include "reduce/planks/gates.hpp"

// Where the stumps of a row layout stand.
//
// A road of stumps three apart runs along the top of the gates and round each of them. A wire is a
// trail of stumps two apart, on which one plank travels with the player. Drops stand on odd rows
// and tracks on even rows, and likewise for the columns, so two wires cross between their stumps
// and never meet. Where a wire turns or forks, planks of length 1 that cannot move join its parts.
namespace puzzlesat::reduce {

// Stumps in the order in which one passes them.
using Trail = std::vector<Point>;

double river_rows(const RowLayout& layout);
double river_columns(const RowLayout& layout);

// A point of a gate's own picture, for the gate at that place in the row.
Point in_gate(int place, Point point);
planks::Plank in_gate(int place, const planks::Plank& plank);

// From the port down to the track; and the track from left to right.
Trail drop_of(const RowLayout& layout, int pin, int net);
Trail track_of(const RowLayout& layout, int net);
Trail wire_between(const RowLayout& layout, int from_pin, int to_pin, int net);

// The way by road between two stumps of the top road or of the gates' borders.
Trail road_between(Point from, Point to);

}  // namespace puzzlesat::reduce
