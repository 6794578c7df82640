#pragma once

#include <array>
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

// Both kernels branch on the open cell with the most weight for the values it has left. A cell
// gains weight when it has a part in a contradiction (after Boussemart, Hemery, Lecoutre and Sais),
// so the search stays where the puzzle is hard.
struct Blame {
  static constexpr int at_first = 128;
  static constexpr int for_a_sign = 128;
  static constexpr int for_the_choice = 512;  // The cell last branched on.
  static constexpr int for_no_value = 512;
  static constexpr int for_a_line = 96;    // Each cell of a line that cannot be filled.
  static constexpr int for_a_change = 64;  // Each cell that lost a value on the way.
  static constexpr int fading_shift = 6;   // At each contradiction a weight loses a 64th.

  // In 256ths, by the number of values up to 15: about that number to the power of -1.5.
  alignas(16) static constexpr std::array<std::uint8_t, 16> share_by_count{
      0, 0, 255, 139, 90, 65, 49, 39, 32, 27, 23, 20, 17, 15, 14, 12};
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
  struct Node {
    typename Kernel::Board board;
    int chosen_cell;
  };
  Node node{kernel.initial_board(), 0};
  std::vector<Node> others;
  while (attempt.take_node(kernel.work_a_node())) {
    if (!kernel.propagate(node.board)) {
      kernel.blame_choice(node.chosen_cell);
      attempt.backtrack();
    } else if (const std::optional<Branch> branch = kernel.choose(node.board)) {
      if (others.empty()) others.reserve(16);
      node.chosen_cell = branch->cell;
      kernel.keep(others.emplace_back(node).board, branch->cell, ~branch->values);
      kernel.keep(node.board, branch->cell, branch->values);
      continue;
    } else if (!attempt.found(kernel.solution(node.board))) {
      return;
    }
    if (others.empty()) return;
    node = std::move(others.back());
    others.pop_back();
  }
}

}  // namespace puzzlesat::native
