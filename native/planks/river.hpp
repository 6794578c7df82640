#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "puzzles/planks/layout.hpp"

namespace puzzlesat::native {

struct SlotMove {
  int from;
  int to;

  auto operator<=>(const SlotMove&) const = default;
};

// The planks on a layout, and the moves that the player has.
class River {
 public:
  explicit River(const planks::Layout& layout);

  // The slots that hold planks, in no order.
  const std::vector<int>& planks() const { return planks_; }
  void set_planks(const std::vector<int>& slots);
  void move(SlotMove move);

  // Finds the stumps within reach of one, and returns the least, which names the region.
  int walk_from(int stump);
  int walk_from_plank(int slot) { return walk_from(layout_.slots[slot].first); }

  // These need a walk first.
  bool is_at_target() const { return last_walk_[layout_.target] == walk_; }
  void list_moves(std::vector<SlotMove>& moves);

  // The fewest empty slots on a way to the target, or nothing if there is no way. On the way that a
  // solution first opens up, each slot that is empty now takes a move, so this is never too high;
  // and a move changes it by one at most.
  std::optional<int> estimate();

  Solution solution_of(const std::vector<SlotMove>& moves) const;

 private:
  void reach(int stump);

  const planks::Layout& layout_;
  std::vector<int> planks_;
  std::vector<std::uint8_t> filled_;
  std::vector<int> region_;
  std::vector<int> liftable_;
  std::vector<int> frontier_;
  std::vector<std::uint64_t> last_walk_;
  std::uint64_t walk_ = 0;
};

}  // namespace puzzlesat::native
