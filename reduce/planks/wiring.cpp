#include "reduce/planks/wiring.hpp"

#include <span>

namespace puzzlesat::reduce {
namespace {

// Stumps of different parts are at least four apart in any row or column, which no plank spans.
constexpr int gate_pitch = 18;
constexpr int first_track_row = 16;
constexpr int track_pitch = 4;
constexpr int top_of_drops = 13;

// From each port to the top of its drop, in the gate's own picture.
const std::array<Trail, 3> leads{
    {{{3, 4}, {3, 2}, {3, 0}, {5, 0}, {7, 0}, {9, 0}, {11, 0}, {11, 1}, {13, 1}},
     {{9, 7}, {11, 7}, {13, 7}},
     {{6, 13}, {6, 15}, {8, 15}, {10, 15}, {12, 15}, {13, 15}}}};

int column_of(int pin) { return in_gate(pin / 3, leads[pin % 3].back()).column; }

// From a stump up to the top road. The bottom of a border is reached by its left side.
Trail way_up(Point stump) {
  Trail trail{stump};
  while (stump.row > gate_corner.row) {
    const bool is_on_a_side = (stump.column - gate_corner.column) % gate_side == 0;
    (is_on_a_side ? stump.row : stump.column) -= road_step;
    trail.push_back(stump);
  }
  return trail;
}

// Adds a stump, or takes the last one back if that would be a step to and fro.
void extend(Trail& trail, Point stump) {
  if (trail.size() >= 2 && trail.end()[-2] == stump)
    trail.pop_back();
  else if (trail.back() != stump)
    trail.push_back(stump);
}

}  // namespace

double river_rows(const RowLayout& layout) {
  return first_track_row + 1 + track_pitch * (layout.tracks - 1.0);
}

double river_columns(const RowLayout& layout) {
  return gate_pitch * static_cast<double>(layout.gates.size()) + 2;
}

Point in_gate(int place, Point point) { return {point.row, point.column + place * gate_pitch}; }

planks::Plank in_gate(int place, const planks::Plank& plank) {
  return {in_gate(place, plank.first), in_gate(place, plank.second)};
}

Trail drop_of(const RowLayout& layout, int pin, int net) {
  const int track_row = first_track_row + track_pitch * layout.nets[net].track;
  Trail trail;
  if (pin != layout.goal_pin()) {
    for (const Point stump : leads[pin % 3]) trail.push_back(in_gate(pin / 3, stump));
    for (int row = top_of_drops + 2; row < track_row; row += 2)
      trail.push_back({row, column_of(pin)});
  }
  trail.push_back({track_row, column_of(pin)});
  return trail;
}

Trail track_of(const RowLayout& layout, int net) {
  const std::vector<int>& pins = layout.nets[net].pins;
  Trail trail{drop_of(layout, pins.front(), net).back()};
  for (const int pin : std::span(pins).subspan(1)) {
    const int row = trail.back().row;
    for (int column = trail.back().column + 1; column < column_of(pin); column += 2)
      trail.push_back({row, column});
    trail.push_back({row, column_of(pin)});
  }
  return trail;
}

Trail wire_between(const RowLayout& layout, int from_pin, int to_pin, int net) {
  Trail trail = drop_of(layout, from_pin, net);
  const Trail up = drop_of(layout, to_pin, net);
  const Trail across = track_of(layout, net);
  auto stump = std::lower_bound(across.begin(), across.end(), trail.back());
  while (*stump != up.back()) {
    stump += from_pin < to_pin ? 1 : -1;
    trail.push_back(*stump);
  }
  trail.insert(trail.end(), up.rbegin() + 1, up.rend());
  return trail;
}

Trail road_between(Point from, Point to) {
  Trail trail = way_up(from);
  const Trail down = way_up(to);
  for (Point stump = trail.back(); stump != down.back();) {
    stump.column += stump < down.back() ? road_step : -road_step;
    trail.push_back(stump);
  }
  for (auto stump = down.rbegin(); stump != down.rend(); ++stump) extend(trail, *stump);
  return trail;
}

}  // namespace puzzlesat::reduce
