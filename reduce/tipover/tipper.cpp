#include "reduce/tipover/tipper.hpp"

#include <set>

namespace puzzlesat::reduce {

using tipover::Tip;

bool Tipper::is_in_bounds(Point cell) const {
  return board_.is_inside(cell) && cell.row >= top_left_.row && cell.row <= bottom_right_.row &&
         cell.column >= top_left_.column && cell.column <= bottom_right_.column;
}

std::vector<Point> Tipper::region_around(Point cell) const {
  std::vector<Point> region{cell};
  std::set<Point> seen{cell};
  for (std::size_t next = 0; next < region.size(); ++next)
    for (int direction = 0; direction < 4; ++direction) {
      const Point step = Tip{region[next], direction}.cell(1);
      const bool is_passable = step == goal_ || (is_in_bounds(step) && board_.height(step) > 0);
      if (!is_passable || seen.contains(step)) continue;
      seen.insert(step);
      region.push_back(step);
    }
  return region;
}

bool Tipper::has_room(const Tip& tip) const {
  for (int distance = 1; distance <= board_.height(tip.crate); ++distance)
    if (!is_in_bounds(tip.cell(distance)) || board_.height(tip.cell(distance)) != 0) return false;
  return board_.height(tip.crate) >= 2;
}

void Tipper::set_heights(const Tip& tip, int length, int of_crate, int of_fall) {
  board_.heights[board_.index(tip.crate)] = of_crate;
  for (int distance = 1; distance <= length; ++distance)
    board_.heights[board_.index(tip.cell(distance))] = of_fall;
}

// Depth first. A gadget has so few crates that nothing more is needed.
bool Tipper::search_from(Point cell) {
  const std::vector<Point> region = region_around(cell);
  budget_.spend(std::ssize(region));
  if (std::find(region.begin(), region.end(), goal_) != region.end()) return true;
  for (const Point crate : region)
    for (Tip tip{crate, 0}; tip.direction < 4; ++tip.direction) {
      if (!has_room(tip)) continue;
      const int height = board_.height(crate);
      set_heights(tip, height, 0, 1);
      tips_.push_back(tip);
      if (search_from(tip.cell(1))) return true;
      tips_.pop_back();
      set_heights(tip, height, height, 0);
    }
  return false;
}

void Tipper::go(Point goal, Point top_left, Point bottom_right) {
  goal_ = goal;
  top_left_ = top_left;
  bottom_right_ = bottom_right;
  const bool has_arrived = search_from(board_.start);
  if (!has_arrived) throw WrongAnswer("the witness finds no way to " + to_string(goal));
  board_.start = goal;
}

}  // namespace puzzlesat::reduce
