#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/bits.hpp"
#include "native/grid/lanes/futoshiki_lanes.hpp"

namespace puzzlesat::native {

// One side of a branch keeps these values of the cell, and the other side keeps the rest.
template <class Set = Mask>
struct Branch {
  int cell;
  Set values;
};

// One node at a time is quickest for a small tree. In a wide one, the search leaves its open nodes
// to one that takes many at a time.
struct LaneHandover {
  // A deep search is still diving towards a solution, and many dives cost more than one.
  bool is_due(std::uint64_t leaves, std::size_t depth) const {
    return leaves >= after_leaves && leaves >= depth * depth / 8;
  }

  template <class Kernel, class Nodes>
  void take(const Kernel& kernel, const Nodes& nodes) {
    for (int cell = 0; cell < cell_count; ++cell) open.weights.push_back(kernel.weight_of(cell));
    open.domains.reserve(nodes.size() * cell_count);
    for (const auto& node : nodes)
      for (int cell = 0; cell < cell_count; ++cell)
        open.domains.push_back(static_cast<std::uint16_t>(kernel.values_of(node.board, cell)));
  }

  int cell_count;
  std::uint64_t after_leaves;
  OpenNodes open;
};

// Two-way branching that copies the board in place of undoing.
template <class Kernel>
void search_by_copying(Kernel& kernel, NodeLimit& limit, LaneHandover& handover) {
  struct Node {
    typename Kernel::Board board;
    int chosen_cell;
  };
  Node node{kernel.initial_board(), 0};
  std::vector<Node> others;  // The second branches still to try, the deepest last.
  while (true) {
    limit.spend(kernel.work_per_node());
    limit.count_nodes(1);
    if (limit.is_reached()) return;
    const bool is_consistent = kernel.propagate(node.board);
    if (!is_consistent) {
      kernel.weigh_choice(node.chosen_cell);
      limit.count_conflicts(1);
    } else if (const auto branch = kernel.choose(node.board)) {
      assert(branch->values != 0);
      limit.count_decisions(1);
      node.chosen_cell = branch->cell;
      if (others.empty()) others.reserve(8);
      others.push_back(node);
      kernel.keep(others.back().board, branch->cell, ~branch->values);
      kernel.keep(node.board, branch->cell, branch->values);
      if (!handover.is_due(limit.leaves(), others.size())) continue;
      others.push_back(std::move(node));
      return handover.take(kernel, others);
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
