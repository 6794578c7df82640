#pragma once

#include <unordered_map>

#include "base/stats.hpp"
#include "native/tipover/corridor.hpp"

namespace puzzlesat::native {

// Depth-first search for a solution of at most so many tips, within the corridor of each position.
//
// A solution from a position is also one from the position before it, so the corridor only narrows
// on the way down. And it is all that is left of the problem: two ways to an obstacle that differ
// only far behind it end with the same corridor, and the second is not searched again.
class CorridorSearch {
 public:
  CorridorSearch(const FallGraph& graph, int most_tips, Effort& effort);

  // Goes on for about that much work. True when the search is over.
  bool run(std::int64_t work);

  // The falls of the solution, if it has found one.
  std::optional<std::vector<int>> result() const;

  std::uint64_t repeats() const { return repeats_; }

 private:
  using Problem = std::vector<int>;

  struct ProblemHash {
    std::size_t operator()(const Problem& problem) const;
  };

  struct Level {
    std::vector<int> moves;      // Still to try, the best last.
    std::vector<int> kept;       // The falls in the corridor,
    std::vector<int> set_aside;  // and those that were only in the one before.
  };

  void enter(const std::vector<int>& kept_before);
  void leave();
  Problem problem_left(int region) const;

  const FallGraph& graph_;
  int most_tips_;
  Effort& effort_;
  Position position_;
  Corridor corridor_;
  std::vector<Level> levels_;
  // The most tips with which each was begun. One that is met again has been searched in vain.
  std::unordered_map<Problem, int, ProblemHash> begun_;
  std::uint64_t repeats_ = 0;
  bool is_solved_ = false;
};

}  // namespace puzzlesat::native
