// Breadth-first search over positions. A position is a set of tips, and where the tipper can walk.
// Each layer has one tip more, so a set that holds an earlier winner can be dropped at once.
#include "native/tipover/winning_sets.hpp"

#include <set>

#include "puzzles/tipover/playthrough.hpp"

namespace puzzlesat::native {

void list_winning_sets(const tipover::TipOver& board, Job& job, std::size_t most_positions) {
  using Tips = std::vector<tipover::Tip>;
  tipover::Playthrough game(board);
  std::vector<Tips> winners;
  std::size_t positions = 0;
  for (std::vector<Tips> layer(1); !layer.empty();) {
    std::set<std::pair<Tips, Point>> seen;
    std::vector<Tips> next;
    for (const Tips& played : layer) {
      Tips chosen = played;
      std::ranges::sort(chosen);
      job.budget.spend(10 + std::ssize(winners));
      if (std::ranges::any_of(
              winners, [&](const Tips& winner) { return std::ranges::includes(chosen, winner); }))
        continue;
      game.restart_with(played);
      const std::vector<Point> region = game.sorted_region();
      job.budget.spend(4 * std::ssize(region));
      const bool is_new = seen.emplace(chosen, region[0]).second;
      if (!is_new) continue;
      ++job.stats.nodes;
      ++positions;
      if (positions > most_positions)
        throw Undecided(Obstacle::gave_up, "there are too many positions");
      if (std::ranges::binary_search(region, board.target)) {
        winners.push_back(std::move(chosen));
        const bool wants_more = job.found(to_solution(played));
        if (!wants_more) return;
        continue;
      }
      for (const tipover::Tip& tip : game.tips_from(region))
        next.emplace_back(played).push_back(tip);
    }
    layer = std::move(next);
  }
}

}  // namespace puzzlesat::native
