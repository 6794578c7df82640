#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "native/planks/river.hpp"
#include "native/search/visited_set.hpp"

namespace puzzlesat::native {

// The states of a plank search, packed: a bit for each slot, and then the region.
class StateStore {
 public:
  StateStore(const planks::Layout& layout, Budget& budget);

  // The number of the state that the river is in, and whether it is new.
  std::pair<std::uint32_t, bool> insert(const River& river, int region, std::uint32_t parent);

  void set_parent(std::uint32_t state, std::uint32_t parent) { parents_[state] = parent; }

  // Puts the river in that state, and walks.
  void load(std::uint32_t state, River& river);

  // The moves from state 0.
  std::vector<SlotMove> path_to(std::uint32_t state) const;

  std::size_t size() const { return parents_.size(); }

 private:
  static constexpr int word_bits = 32;

  void unpack(std::uint32_t state, std::vector<int>& slots) const;

  Budget& budget_;
  std::size_t words_;
  std::deque<std::uint32_t> packed_;  // A deque grows without ever needing twice its memory.
  std::deque<std::uint32_t> parents_;
  VisitedSet visited_;
  std::vector<std::uint32_t> key_;
  std::vector<int> slots_;
};

}  // namespace puzzlesat::native
