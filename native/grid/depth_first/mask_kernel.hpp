#pragma once

#include <optional>
#include <vector>

#include "native/grid/depth_first/copying_search.hpp"
#include "puzzles/grid/propagator.hpp"

namespace puzzlesat::native {

// The kernel for any model: grid::Propagator's rules, and the choice of a branch.
template <class Set>
class MaskKernel {
 public:
  using Board = std::vector<Set>;  // The values left to each cell; bit 0 stands for 1.

  explicit MaskKernel(const grid::Model& puzzle);

  Board initial_board() const { return propagator_.initial_domains(); }

  // Applies the rules until none removes anything. False on a contradiction.
  bool propagate(Board& board);

  // The least or greatest value of a cell, by dom/wdeg and reach (see GridTuning). Nothing if
  // every cell has one value left.
  std::optional<Branch<Set>> choose(const Board& board) const;
  void weigh_choice(int cell) { weights_[cell] += DomWdeg::for_the_choice; }

  static void keep(Board& board, int cell, Set values) { board[cell] &= values; }
  static Set values_of(const Board& board, int cell) { return board[cell]; }
  int weight_of(int cell) const { return static_cast<int>(weights_[cell]); }
  static Solution solution(const Board& board);
  int work_per_node() const { return n_ * n_; }

 private:
  std::vector<int> count_live_signs(const Board& board) const;
  std::vector<int> count_places(const Board& board) const;

  const grid::Model& puzzle_;
  int n_;
  grid::Propagator<Set> propagator_;
  std::vector<std::int64_t> weights_;
};

}  // namespace puzzlesat::native
