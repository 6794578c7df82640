#pragma once

#include <deque>
#include <map>
#include <memory>
#include <mutex>

#include "native/grid/lookahead/cover.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat::native::lookahead {

struct Probes;

struct Node {
  std::shared_ptr<const Node> parent;
  Assignment from_parent;  // What has become of each of the parent's variables.
  Cover cover;
};

// A part of the search that is still to do: a node, and what a branch there assigns.
struct Cube {
  std::shared_ptr<const Node> node;
  Assignment assignment;
  double share = 1;  // A guess at its share of the whole tree.
  // What a proof supposes here. A second branch has 0, as it follows from refuting the first.
  int supposition = 0;
  std::shared_ptr<const Probes> probes;  // What the node's probes found, or null.
};

// The value of each cell that the cube has settled, and 0 for the others.
Solution grid_of(const Cube& cube, int order);

// The open cubes of one puzzle, for any number of searchers on any threads. Each works depth first
// on a stack of its own. One that runs out steals the oldest cube of another, which is the largest.
class SearchTree {
 public:
  // Returns the searcher's number. `root` is called for the first to join.
  template <class MakeRoot>
  int join(MakeRoot root) {
    const std::lock_guard lock(mutex_);
    if (stacks_.empty()) {
      stacks_.push_back({root()});
      return 0;
    }
    stacks_.emplace_back();
    return static_cast<int>(stacks_.size()) - 1;
  }

  // Returns nothing if no cube is at hand just now.
  std::optional<Cube> take(int searcher);
  // Each cube that was taken comes back as its parts, the one to search first last. One that never
  // comes back, as its searcher has met a limit, keeps the tree from ever being exhausted.
  void give_back(int searcher, std::vector<Cube> parts, double closed_share, std::int64_t work);
  void add_solution(Solution solution);

  bool is_exhausted() const;
  // The solutions in the order in which they were found, without the `first` earliest.
  std::vector<Solution> solutions_from(std::size_t first) const;
  // It extrapolates from the share of the tree that the work so far has closed.
  double expected_work_left() const;

 private:
  mutable std::mutex mutex_;
  std::vector<std::deque<Cube>> stacks_;
  int taken_ = 0;
  double closed_share_ = 0;
  std::int64_t work_ = 0;
  std::vector<Solution> solutions_;
};

}  // namespace puzzlesat::native::lookahead
