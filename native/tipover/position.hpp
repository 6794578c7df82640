#pragma once

#include <climits>
#include <optional>
#include <vector>

#include "native/tipover/graph.hpp"

namespace puzzlesat::native {

// The board after some tips, and what can be seen from there.
class Position {
 public:
  explicit Position(const FallGraph& graph);

  const std::vector<int>& falls() const { return falls_; }
  bool is_present(int node) const { return present_[node] != 0; }
  // The places and fallen crates beside a node, also those that have been tipped away.
  const std::vector<int>& around(int node) const { return around_[node]; }
  bool has_fallen(int fall) const { return is_present(graph_.node_of(fall)); }
  void tip(int fall);
  void take_back();

  // A fall that is set aside counts as blocked, until it is let in again.
  void set_aside(int fall) { ++blockers_[fall]; }
  void let_in(int fall) { --blockers_[fall]; }

  // Finds where the tipper can walk, and returns the least node there, which names the region.
  int walk();

  // These three need walk() first. The region is lost with the next estimate.
  const std::vector<int>& region() const { return reached_; }
  void list_legal_falls(std::vector<int>& legal) const;

  // The tips still needed if the coming falls never obstructed each other and left no gaps; nothing
  // if even then the target is out of reach. A fall counts from one tip after its crate is reached
  // and each crate in its way could have gone. The k-th tip of a real game counts from k at the
  // latest, by induction, so the estimate is never too high.
  std::optional<int> estimate() { return explore(0, INT_MAX); }

  // The same if it is at most `tips`. It goes on past the target to all else that is so near.
  std::optional<int> estimate_within(int tips) { return explore(tips, tips); }

  // After either: the tips that it took to get to a node.
  std::optional<int> round_of(int node) const {
    return last_seen_[node] == epoch_ ? std::optional(rounds_[node]) : std::nullopt;
  }

  // After an estimate of 1 or more: the legal falls that could lower it. Any other fall is on no
  // chain of causes that reaches the target without losing a round, so all those chains stay as
  // long.
  void list_helpful_falls(std::vector<int>& helpful);

  // The nodes looked at by the last walk and estimate.
  int work() const { return static_cast<int>(reached_.size()); }

 private:
  std::optional<int> explore(int least_rounds, int most_rounds);
  void flood(std::size_t from);
  void reach(int node) {
    if (last_seen_[node] == epoch_) return;
    last_seen_[node] = epoch_;
    reached_.push_back(node);
  }
  bool was_reached_in(int round, int node) const {
    return last_seen_[node] == epoch_ && rounds_[node] == round;
  }
  template <class Visit>
  void for_each_cause(int node, Visit visit) const;
  void offer(int fall);

  const FallGraph& graph_;
  std::vector<int> falls_;
  std::vector<std::uint8_t> present_;     // For each node.
  std::vector<int> blockers_;             // For each fall, how many of its rivals have fallen.
  std::vector<std::vector<int>> around_;  // For each node, the places and fallen crates beside it.
  std::vector<int> reached_;
  std::vector<int> rounds_;  // For each node reached, the tips that the estimate took to get there.
  std::vector<int> next_falls_;
  std::vector<std::uint64_t> last_seen_;    // For each node, the epoch of its last visit.
  std::vector<std::uint64_t> last_tipped_;  // For each crate, the last epoch in which it could go.
  std::uint64_t epoch_ = 0;
};

}  // namespace puzzlesat::native
