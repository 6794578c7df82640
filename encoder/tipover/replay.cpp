#include "encoder/tipover/replay.hpp"

#include <set>

namespace puzzlesat::encoder {
namespace {

using tipover::Tip;
using tipover::TipOver;

constexpr std::int64_t most_cells_looked_at = 3'000'000;

// The board after `tips`, with `start` where the tipper then stands.
TipOver position_after(TipOver board, const std::vector<Tip>& tips) {
  for (const Tip& tip : tips) {
    for (int distance = board.height(tip.crate); distance >= 0; --distance)
      board.heights[board.index(tip.cell(distance))] = distance > 0 ? 1 : 0;
    board.start = tip.cell(1);
  }
  return board;
}

std::set<Point> region_of(const TipOver& board) {
  std::set<Point> region{board.start};
  for (std::vector<Point> open{board.start}; !open.empty();) {
    const Point from = open.back();
    open.pop_back();
    for (int direction = 0; direction < 4; ++direction)
      if (const Point next = Tip{from, direction}.cell(1);
          board.is_inside(next) && board.height(next) > 0 && region.insert(next).second)
        open.push_back(next);
  }
  return region;
}

bool has_room(const TipOver& board, const Tip& tip) {
  for (int distance = 1; distance <= board.height(tip.crate); ++distance)
    if (!board.is_inside(tip.cell(distance)) || board.height(tip.cell(distance)) != 0) return false;
  return board.height(tip.crate) >= 2;
}

}  // namespace

Replay replay(const TipOver& board, const std::vector<Tip>& chosen) {
  const std::set<Tip> allowed(chosen.begin(), chosen.end());
  std::set<Tip> ways_out;
  std::set<std::pair<std::set<Tip>, Point>> seen;
  std::vector<std::vector<Tip>> open(1);
  for (std::int64_t cells = 0; !open.empty(); cells += std::ssize(board.heights)) {
    if (cells > most_cells_looked_at) return {};
    const std::vector<Tip> played = std::move(open.back());
    open.pop_back();
    const TipOver position = position_after(board, played);
    const std::set<Point> region = region_of(position);
    if (region.contains(board.target)) return {to_solution(played), {}};
    if (!seen.emplace(std::set(played.begin(), played.end()), *region.begin()).second) continue;
    for (const Point crate : region)
      for (Tip tip{crate, 0}; tip.direction < 4; ++tip.direction) {
        if (!has_room(position, tip)) continue;
        if (allowed.contains(tip))
          open.emplace_back(played).push_back(tip);
        else
          ways_out.insert(tip);
      }
  }
  return {{}, std::vector(ways_out.begin(), ways_out.end())};
}

}  // namespace puzzlesat::encoder
