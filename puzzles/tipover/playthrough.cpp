#include "puzzles/tipover/playthrough.hpp"

#include <algorithm>
#include <utility>

namespace puzzlesat::tipover {

Playthrough::Playthrough(TipOver board)
    : board_(std::move(board)),
      bottom_right_{board_.rows - 1, board_.columns - 1},
      is_reached_(board_.heights.size()) {}

void Playthrough::confine(Point top_left, Point bottom_right) {
  top_left_ = top_left;
  bottom_right_ = bottom_right;
}

bool Playthrough::is_in_bounds(Point cell) const {
  return board_.is_inside(cell) && cell.row >= top_left_.row && cell.row <= bottom_right_.row &&
         cell.column >= top_left_.column && cell.column <= bottom_right_.column;
}

std::vector<Point> Playthrough::region() {
  std::vector<Point> cells{board_.start};
  is_reached_[board_.index(board_.start)] = true;
  for (std::size_t next = 0; next < cells.size(); ++next)
    for (int direction = 0; direction < 4; ++direction) {
      const Point step = Tip{cells[next], direction}.cell(1);
      if (!is_in_bounds(step) || board_.height(step) == 0 || is_reached_[board_.index(step)])
        continue;
      is_reached_[board_.index(step)] = true;
      cells.push_back(step);
    }
  for (const Point cell : cells) is_reached_[board_.index(cell)] = false;
  return cells;
}

std::vector<Point> Playthrough::sorted_region() {
  std::vector<Point> cells = region();
  std::ranges::sort(cells);
  return cells;
}

bool Playthrough::has_room(const Tip& tip) const {
  for (int distance = 1; distance <= board_.height(tip.crate); ++distance)
    if (!is_in_bounds(tip.cell(distance)) || board_.height(tip.cell(distance)) != 0) return false;
  return true;
}

std::vector<Tip> Playthrough::tips_from(const std::vector<Point>& cells) const {
  std::vector<Tip> tips;
  for (const Point crate : cells)
    for (Tip tip{crate, 0}; tip.direction < 4; ++tip.direction)
      if (board_.height(crate) >= 2 && has_room(tip)) tips.push_back(tip);
  return tips;
}

void Playthrough::play(const Tip& tip) {
  const int height = std::exchange(board_.heights[board_.index(tip.crate)], 0);
  for (int distance = 1; distance <= height; ++distance)
    board_.heights[board_.index(tip.cell(distance))] = 1;
  tips_.push_back(tip);
  history_.push_back({height, board_.start});
  board_.start = tip.cell(1);
}

void Playthrough::take_back() {
  const auto [height, tipper] = history_.back();
  for (int distance = 1; distance <= height; ++distance)
    board_.heights[board_.index(tips_.back().cell(distance))] = 0;
  board_.heights[board_.index(tips_.back().crate)] = height;
  board_.start = tipper;
  tips_.pop_back();
  history_.pop_back();
}

void Playthrough::restart_with(const std::vector<Tip>& tips) {
  while (!tips_.empty()) take_back();
  for (const Tip& tip : tips) play(tip);
}

}  // namespace puzzlesat::tipover
