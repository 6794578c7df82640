#pragma once

#include <vector>

#include "puzzles/tipover/layout.hpp"

namespace puzzlesat::encoder {

// The ways from the start to the target, with all corridors and side-by-side routes contracted.
// A node is a group of places that touch. An arc can be taken if its condition on the falls holds.
class PathGraph {
 public:
  // A fall; or both of two earlier conditions; or either.
  struct Condition {
    enum class Kind { fall, both, either };
    Kind kind;
    int first;  // The fall, if it is one.
    int second;
    int fewest_falls;
  };

  struct Arc {
    int from;
    int to;
    int condition;
  };

  // Without `may_clear`, it leaves out the falls that have a crate in the way.
  PathGraph(const tipover::Layout& layout, bool may_clear, Budget& budget);

  // For each arc, how many more falls the shortest way through it takes than the shortest of all.
  std::vector<int> detours(Budget& budget) const;

  int node_count = 0;
  int start = 0;
  int target = 0;
  std::vector<Arc> arcs;
  std::vector<Condition> conditions;
};

}  // namespace puzzlesat::encoder
