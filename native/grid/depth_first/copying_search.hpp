#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/bits.hpp"
#include "native/grid/tuning.hpp"
#include "puzzles/job.hpp"

namespace puzzlesat::native {

// One side of a branch keeps these values of the cell, and the other side keeps the rest.
template <class Set = Mask>
struct Branch {
  int cell;
  Set values;
};

// A depth-first search is quickest on easy puzzles and hopeless on some hard ones, so it gets a
// node limit, which each solution raises. The solutions are kept, so that the search that takes
// over does not count them again.
class NodeLimit {
 public:
  NodeLimit(Job& job, std::uint64_t limit, const GridTuning& tuning)
      : job_(job),
        nodes_left_(limit),
        nodes_per_solution_(static_cast<std::uint64_t>(static_cast<double>(limit) *
                                                       tuning.limit_share_per_solution)),
        most_remembered_(tuning.most_solutions_handed_over) {}

  bool is_reached() const { return nodes_left_ == 0; }

  void count_node(int work) {
    assert(nodes_left_ > 0);
    job_.budget.spend(work);
    ++job_.stats.nodes;
    --nodes_left_;
  }
  void count_decision() { ++job_.stats.decisions; }
  void count_conflict() {
    ++job_.stats.backtracks;
    ++job_.stats.conflicts;
  }

  // False when no more solutions are wanted.
  bool found(Solution solution) {
    const bool is_enumerating = job_.count >= most_remembered_;
    nodes_left_ = is_enumerating ? all_solutions : nodes_left_ + nodes_per_solution_;
    if (job_.count > 0 && !is_enumerating) later_solutions_.push_back(solution);
    return job_.found(std::move(solution));
  }

  std::vector<Solution> solutions() const {
    std::vector<Solution> all = later_solutions_;
    if (job_.count > 0) all.push_back(job_.first);
    return all;
  }

 private:
  Job& job_;
  std::uint64_t nodes_left_;
  std::uint64_t nodes_per_solution_;
  std::uint64_t most_remembered_;
  std::vector<Solution> later_solutions_;
};

// Two-way branching that copies the board in place of undoing.
template <class Kernel>
void search_by_copying(Kernel& kernel, NodeLimit& limit) {
  struct Node {
    typename Kernel::Board board;
    int chosen_cell;
  };
  Node node{kernel.initial_board(), 0};
  std::vector<Node> others;  // The second branches still to try, the deepest last.
  while (true) {
    limit.count_node(kernel.work_per_node());
    if (limit.is_reached()) return;
    const bool is_consistent = kernel.propagate(node.board);
    if (!is_consistent) {
      kernel.weigh_choice(node.chosen_cell);
      limit.count_conflict();
    } else if (const auto branch = kernel.choose(node.board)) {
      assert(branch->values != 0);
      limit.count_decision();
      node.chosen_cell = branch->cell;
      if (others.empty()) others.reserve(8);
      others.push_back(node);
      kernel.keep(others.back().board, branch->cell, ~branch->values);
      kernel.keep(node.board, branch->cell, branch->values);
      continue;
    } else {
      const bool wants_more = limit.found(kernel.solution(node.board));
      if (!wants_more) return;
    }
    if (others.empty()) return;
    node = std::move(others.back());
    others.pop_back();
  }
}

}  // namespace puzzlesat::native
