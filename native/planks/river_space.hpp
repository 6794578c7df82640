#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "native/planks/river.hpp"
#include "native/search/best_first.hpp"
#include "native/search/visited_set.hpp"

namespace puzzlesat::native {

// The plank puzzle as a Space for BestFirst. A state is packed: a bit for each slot, and then the
// player's region.
class RiverSpace {
 public:
  using Move = SlotMove;

  RiverSpace(const planks::Layout& layout, Budget& budget);

  void go_to(StateId state);
  void list_moves(std::vector<SlotMove>& moves) { river_.list_moves(moves); }
  static bool keep_helpful(std::vector<SlotMove>& /*moves*/) { return false; }
  void make(SlotMove move);
  void take_back(SlotMove move) { river_.move({move.to, move.from}); }
  std::pair<StateId, bool> insert(StateId parent);
  void set_parent(StateId state, StateId parent) { parents_[state] = parent; }
  std::optional<int> estimate();

  const River& river() const { return river_; }
  std::size_t size() const { return parents_.size(); }
  Solution solution_at(StateId state) const;

 private:
  static constexpr int word_bits = 32;

  void unpack(StateId state, std::vector<int>& slots) const;

  const planks::Layout& layout_;
  Budget& budget_;
  River river_;
  int region_;
  std::size_t words_;
  std::deque<std::uint32_t> packed_;  // A deque grows without ever needing twice its memory.
  std::deque<StateId> parents_;
  VisitedSet visited_;
  std::vector<std::uint32_t> key_;
  std::vector<int> slots_;
};

}  // namespace puzzlesat::native
