#include <set>

#include "encoder/tipover/relaxation.hpp"
#include "puzzles/tipover/playthrough.hpp"

namespace puzzlesat::encoder {
namespace {

using tipover::Tip;
using tipover::TipOver;

constexpr std::int64_t most_cells_looked_at = 3'000'000;

}  // namespace

Replay replay(const TipOver& board, const std::vector<Tip>& chosen) {
  const std::set<Tip> allowed(chosen.begin(), chosen.end());
  std::set<Tip> ways_out;
  std::set<std::pair<std::set<Tip>, Point>> seen;
  std::vector<std::vector<Tip>> open(1);
  tipover::Playthrough game(board);
  for (std::int64_t cells = 0; !open.empty(); cells += std::ssize(board.heights)) {
    if (cells > most_cells_looked_at) return {};
    const std::vector<Tip> played = std::move(open.back());
    open.pop_back();
    game.restart_with(played);
    const std::vector<Point> region = game.sorted_region();
    if (std::ranges::binary_search(region, board.target)) return {to_solution(played), {}};
    const bool is_new = seen.emplace(std::set(played.begin(), played.end()), region[0]).second;
    if (!is_new) continue;
    for (const Tip& tip : game.tips_from(region)) {
      if (allowed.contains(tip))
        open.emplace_back(played).push_back(tip);
      else
        ways_out.insert(tip);
    }
  }
  return {{}, std::vector(ways_out.begin(), ways_out.end())};
}

}  // namespace puzzlesat::encoder
