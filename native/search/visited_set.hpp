#pragma once

#include <cstdint>
#include <vector>

#include "base/budget.hpp"

namespace puzzlesat::native {

// The numbers of the states seen so far, by hash. The states themselves stay with the search, which
// compares them in full, so two states are never confused. At 8 bytes a slot it holds several
// times as many as std::unordered_set would.
class VisitedSet {
 public:
  // Adds `state` unless is_same(number) holds for one that is there already.
  template <class IsSame>
  bool insert(std::uint64_t hash, std::uint32_t state, Budget& budget, IsSame is_same) {
    if (4 * size_ >= 3 * slots_.size()) grow(budget);
    const Slot wanted{static_cast<std::uint32_t>(hash >> 32), state};
    Slot& slot = find(wanted.hash, [&](const Slot& other) {
      return other.hash == wanted.hash && is_same(other.state);
    });
    if (slot.state != unused) return false;
    slot = wanted;
    ++size_;
    return true;
  }

 private:
  static constexpr std::uint32_t unused = UINT32_MAX;

  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t state = unused;
  };

  template <class Matches>
  Slot& find(std::uint32_t hash, Matches matches) {
    const std::size_t last = slots_.size() - 1;
    std::size_t at = hash & last;
    while (slots_[at].state != unused && !matches(slots_[at])) at = (at + 1) & last;
    return slots_[at];
  }

  void grow(Budget& budget) {
    const std::size_t size = slots_.empty() ? 256 : 2 * slots_.size();
    if (size > UINT32_MAX) throw std::bad_alloc();
    budget.require_memory(static_cast<double>(size * sizeof(Slot)));
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(size)))
      if (slot.state != unused) find(slot.hash, [](const Slot&) { return false; }) = slot;
  }

  std::vector<Slot> slots_;
  std::size_t size_ = 0;
};

// The open states of a best-first search. Priorities are small numbers, so each has a bucket. Among
// equals the newest comes first, which dives towards a solution.
class OpenList {
 public:
  void push(std::size_t priority, std::uint32_t state) {
    if (priority >= buckets_.size()) buckets_.resize(priority + 1);
    buckets_[priority].push_back(state);
    lowest_ = std::min(lowest_, priority);
  }

  std::optional<std::uint32_t> pop() {
    while (lowest_ < buckets_.size() && buckets_[lowest_].empty()) ++lowest_;
    if (lowest_ == buckets_.size()) return std::nullopt;
    const std::uint32_t state = buckets_[lowest_].back();
    buckets_[lowest_].pop_back();
    return state;
  }

  // That of the state last popped, until the next push.
  int priority() const { return static_cast<int>(lowest_); }

 private:
  std::vector<std::vector<std::uint32_t>> buckets_;
  std::size_t lowest_ = 0;
};

}  // namespace puzzlesat::native
