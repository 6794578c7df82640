#pragma once

#include <vector>

#include "native/grid/depth_first/copying_search.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"

namespace puzzlesat::native {

// Propagation on one set of bits a cell, for any order and any signs. Each rule removes only values
// that no solution has:
//
//   Naked single.   A cell with one value left takes it from the rest of its row and column.
//   Hidden single.  Each value occurs in each line, so a value with one place left goes there, and
//                   a value with none is a contradiction.
//   Bounds.         If a < b, then b is above a's least value and a is below b's greatest.
//   Hall interval.  If k cells of a line are confined to the k lowest values, or the k highest,
//                   the other cells lose those values. More than k is a contradiction. Signs push
//                   cells towards both ends, which makes such intervals common.
template <class Set>
class MaskKernel {
 public:
  using Board = std::vector<Set>;  // The values left to each cell; bit 0 stands for 1.

  explicit MaskKernel(const futoshiki::Futoshiki& puzzle);

  Board initial_board() const;

  // Applies the rules until none removes anything. False on a contradiction.
  bool propagate(Board& board);

  // The least or greatest value of a cell, by dom/wdeg and reach (see FutoshikiTuning). Nothing if
  // every cell has one value left.
  std::optional<Branch<Set>> choose(const Board& board) const;
  void weigh_choice(int cell) { weights_[cell] += DomWdeg::for_the_choice; }

  static void keep(Board& board, int cell, Set values) { board[cell] &= values; }
  static Solution solution(const Board& board);
  int work_per_node() const { return n_ * n_; }

 private:
  struct GridLine {
    int first;
    int stride;
  };

  bool apply_bounds(Board& board);
  bool apply_singles(Board& board, GridLine line);
  bool apply_hall_intervals(Board& board, GridLine line);
  bool narrow(Board& board, int cell, Set values);
  std::vector<int> count_live_signs(const Board& board) const;
  std::vector<int> count_places(const Board& board) const;

  const futoshiki::Futoshiki& puzzle_;
  int n_;
  bool changed_ = false;
  std::vector<std::int64_t> weights_;
};

}  // namespace puzzlesat::native
