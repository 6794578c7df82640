#pragma once

#include <optional>
#include <vector>

#include "base/bits.hpp"
#include "puzzles/job.hpp"

namespace puzzlesat::native {

// One side of a branch keeps these values of the cell, and the other side keeps the rest.
struct Branch {
  int cell;
  Mask values;
};

// A depth-first search is quickest on easy puzzles and hopeless on some hard ones, so it is given
// only so many nodes without a solution. What it found by then must not be counted again.
class Attempt {
 public:
  Attempt(Job& job, std::uint64_t patience)
      : job_(job), patience_(patience), nodes_left_(patience) {}

  // False when patience has run out.
  bool take_node(int work) {
    job_.budget.spend(work);
    ++job_.stats.nodes;
    return --nodes_left_ > 0;
  }

  void backtrack() { ++job_.stats.backtracks; }

  // False when no more solutions are wanted.
  bool found(Solution solution) {
    const bool is_enumerating = job_.count >= most_remembered;
    nodes_left_ = is_enumerating ? all_solutions : nodes_left_ + patience_ / 2;
    if (job_.count > 0 && !is_enumerating) later_solutions_.push_back(solution);
    return job_.found(std::move(solution));
  }

  bool gave_up() const { return nodes_left_ == 0; }

  std::vector<Solution> solutions() const {
    std::vector<Solution> all = later_solutions_;
    if (job_.count > 0) all.push_back(job_.first);
    return all;
  }

 private:
  static constexpr std::uint64_t most_remembered = 200;

  Job& job_;
  std::uint64_t patience_;
  std::uint64_t nodes_left_;
  std::vector<Solution> later_solutions_;
};

// Two-way branching that copies the board in place of undoing.
template <class Kernel>
void search_by_copying(Kernel& kernel, Attempt& attempt) {
  typename Kernel::Board board = kernel.initial_board();
  std::vector<typename Kernel::Board> others;
  while (attempt.take_node(kernel.work_a_node())) {
    if (!kernel.propagate(board)) {
      attempt.backtrack();
    } else if (const std::optional<Branch> branch = kernel.choose(board)) {
      if (others.empty()) others.reserve(16);
      kernel.keep(others.emplace_back(board), branch->cell, ~branch->values);
      kernel.keep(board, branch->cell, branch->values);
      continue;
    } else if (!attempt.found(kernel.solution(board))) {
      return;
    }
    if (others.empty()) return;
    board = std::move(others.back());
    others.pop_back();
  }
}

}  // namespace puzzlesat::native
