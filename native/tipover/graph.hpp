#pragma once

#include <vector>

#include "puzzles/tipover/layout.hpp"

namespace puzzlesat::native {

// A layout with places and falls as nodes of one graph: the places first, then the falls.
struct FallGraph {
  FallGraph(const tipover::TipOver& board, Budget& budget)
      : FallGraph(board, tipover::Layout(board, budget), budget) {}
  FallGraph(const tipover::TipOver& board, tipover::Layout board_layout, Budget& budget);

  int size() const { return static_cast<int>(beside.size()); }
  int node_of(int fall) const { return layout.place_count() + fall; }
  int fall_at(int node) const { return node - layout.place_count(); }
  bool is_fall(int node) const { return node >= layout.place_count(); }

  tipover::Layout layout;
  std::vector<std::vector<int>> beside;  // For each node, those one step away when both are there.
  std::vector<std::vector<int>> rivals;  // For each fall, those that overlap it or share its crate.
  std::vector<std::vector<int>> held_up;  // For each crate, the falls that it is in the way of.
};

}  // namespace puzzlesat::native
