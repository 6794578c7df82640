#pragma once

#include <vector>

#include "native/grid/lookahead/cover.hpp"

namespace puzzlesat::native::lookahead {

// About 32 × log2(number), for a number of at least 1.
int rank_of(float number);

// Chooses the variables that a node probes. Those are the ones that reach far both when true and
// when false, as far as a count of their lists tells.
class Preselector {
 public:
  // For each variable, 1 if it is among the `count` best, and otherwise 0. Its entry in `bonuses`
  // is added to its rank.
  std::vector<char>& choose(const Cover& cover, const std::vector<int>& bonuses, int count);

 private:
  void count_effects(const Cover& cover);
  void count_reach(const Cover& cover);

  std::vector<int> effects_;  // For each literal, how much it shortens at once.
  std::vector<int> reach_;    // For each literal.
  std::vector<int> ranks_;
  std::vector<char> is_chosen_;
};

}  // namespace puzzlesat::native::lookahead
