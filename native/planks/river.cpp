#include "native/planks/river.hpp"

#include <cassert>

namespace puzzlesat::native {

River::River(const planks::Layout& layout)
    : layout_(layout), filled_(layout.slot_count()), last_walk_(layout.stump_count()) {
  set_planks(layout.filled);
}

void River::set_planks(const std::vector<int>& slots) {
  for (const int slot : planks_) filled_[slot] = 0;
  planks_ = slots;
  for (const int slot : planks_) filled_[slot] = 1;
}

void River::move(SlotMove move) {
  assert(filled_[move.from] != 0 && filled_[move.to] == 0);
  const auto plank = std::find(planks_.begin(), planks_.end(), move.from);
  *plank = move.to;
  filled_[move.from] = 0;
  filled_[move.to] = 1;
}

void River::reach(int stump) {
  if (last_walk_[stump] == walk_) return;
  last_walk_[stump] = walk_;
  region_.push_back(stump);
}

int River::walk_from(int stump) {
  ++walk_;
  region_.clear();
  reach(stump);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
  for (std::size_t next = 0; next < region_.size(); ++next)
    for (const int slot : layout_.slots_at[region_[next]])
      if (filled_[slot] != 0) reach(layout_.slots[slot].other_end(region_[next]));
  return *std::min_element(region_.begin(), region_.end());
}

void River::list_moves(std::vector<SlotMove>& moves) {
  moves.clear();
  liftable_.clear();
  for (const int slot : planks_)
    if (last_walk_[layout_.slots[slot].first] == walk_) liftable_.push_back(slot);
  for (const int stump : region_)
    for (const int to : layout_.slots_at[stump]) {
      const auto& gap = layout_.slots[to];
      const bool is_listed_from_other_end = stump == gap.second && last_walk_[gap.first] == walk_;
      if (filled_[to] != 0 || is_listed_from_other_end) continue;
      for (const int from : liftable_) {
        const auto is_in_the_way = [&](int crossing) {
          return filled_[crossing] != 0 && crossing != from;
        };
        if (layout_.slots[from].length == gap.length &&
            std::none_of(gap.crossings.begin(), gap.crossings.end(), is_in_the_way))
          moves.push_back({from, to});
      }
    }
}

// Spoils the walk.
std::optional<int> River::estimate() {
  for (int empty_slots = 0; !region_.empty(); ++empty_slots) {
    frontier_.clear();
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
    for (std::size_t next = 0; next < region_.size(); ++next)
      for (const int slot : layout_.slots_at[region_[next]]) {
        const int other = layout_.slots[slot].other_end(region_[next]);
        if (filled_[slot] != 0)
          reach(other);
        else if (last_walk_[other] != walk_)
          frontier_.push_back(other);
      }
    if (is_at_target()) return empty_slots;
    region_.clear();
    for (const int stump : frontier_) reach(stump);
  }
  return std::nullopt;
}

Solution River::solution_of(const std::vector<SlotMove>& moves) const {
  return to_solution(transformed(moves, [&](SlotMove move) {
    return planks::Move{layout_.slots[move.from].plank, layout_.slots[move.to].plank};
  }));
}

}  // namespace puzzlesat::native
