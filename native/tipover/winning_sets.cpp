// Breadth-first search over positions. A position is a set of falls, and where the tipper can walk.
// Each layer has one tip more, so a set that holds an earlier winner can be dropped at once.
#include "native/tipover/winning_sets.hpp"

#include <set>

#include "puzzles/tipover/layout.hpp"

namespace puzzlesat::native {
namespace {

using tipover::Layout;
using tipover::TipOver;
using Falls = std::vector<int>;

class Stage {
 public:
  Stage(const TipOver& board, const Layout& layout)
      : board_(board), layout_(layout), heights_(board.heights) {}

  // Plays the falls from the start, and walks from the last.
  void set(const Falls& played) {
    for (const int cell : changed_) heights_[cell] = board_.heights[cell];
    changed_.clear();
    for (const int fall : played) {
      change(board_.index(layout_.falls[fall].tip.crate), 0);
      for (const int cell : layout_.falls[fall].cells) change(cell, 1);
    }
    region_ = {played.empty() ? board_.index(board_.start) : layout_.falls[played.back()].cells[0]};
    for (std::vector<int> open(region_.begin(), region_.end()); !open.empty();) {
      const int cell = open.back();
      open.pop_back();
      for_each_neighbour(board_, cell, [&](int next) {
        const bool is_new = heights_[next] > 0 && region_.insert(next).second;
        if (is_new) open.push_back(next);
      });
    }
  }

  const std::set<int>& region() const { return region_; }
  bool is_won() const { return region_.contains(board_.index(board_.target)); }

  Falls possible_falls() const {
    Falls falls;
    for (const int cell : region_) {
      if (heights_[cell] < 2) continue;
      for (const int fall : layout_.falls_of[layout_.place_at[cell]])
        if (std::ranges::all_of(layout_.falls[fall].cells,
                                [&](int own) { return heights_[own] == 0; }))
          falls.push_back(fall);
    }
    return falls;
  }

 private:
  void change(int cell, int height) {
    heights_[cell] = height;
    changed_.push_back(cell);
  }

  const TipOver& board_;
  const Layout& layout_;
  std::vector<int> heights_;
  std::vector<int> changed_;
  std::set<int> region_;
};

}  // namespace

void list_winning_sets(const TipOver& board, Job& job, std::size_t most_positions) {
  const Layout layout(board, job.budget, Layout::Falls::all);
  Stage stage(board, layout);
  std::vector<Falls> winners;
  std::size_t positions = 0;
  for (std::vector<Falls> layer(1); !layer.empty();) {
    std::set<std::pair<Falls, int>> seen;
    std::vector<Falls> next;
    for (const Falls& played : layer) {
      Falls chosen = played;
      std::ranges::sort(chosen);
      job.budget.spend(10 + std::ssize(winners));
      if (std::ranges::any_of(
              winners, [&](const Falls& winner) { return std::ranges::includes(chosen, winner); }))
        continue;
      stage.set(played);
      job.budget.spend(4 * std::ssize(stage.region()));
      const bool is_new = seen.emplace(chosen, *stage.region().begin()).second;
      if (!is_new) continue;
      ++job.stats.nodes;
      ++positions;
      if (positions > most_positions)
        throw Undecided(Obstacle::gave_up, "there are too many positions");
      if (stage.is_won()) {
        winners.push_back(std::move(chosen));
        const bool wants_more = job.found(layout.solution_of(played));
        if (!wants_more) return;
        continue;
      }
      for (const int fall : stage.possible_falls()) next.emplace_back(played).push_back(fall);
    }
    layer = std::move(next);
  }
}

}  // namespace puzzlesat::native
