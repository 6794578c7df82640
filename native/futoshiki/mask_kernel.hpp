#pragma once

#include <vector>

#include "native/futoshiki/copying_search.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"

namespace puzzlesat::native {

// Propagation on one word a cell, for any order and any signs. Each rule removes only values that
// no solution has:
//
//   Naked single.   A cell with one value left takes it from the rest of its row and column.
//   Hidden single.  Each value occurs in each line, so a value with one place left goes there, and
//                   a value with none is a contradiction.
//   Bounds.         If a < b, then b is above a's least value and a is below b's greatest.
class MaskKernel {
 public:
  using Board = std::vector<Mask>;  // The values left to each cell; bit 0 stands for 1.

  explicit MaskKernel(const futoshiki::Futoshiki& puzzle);

  Board initial_board() const;

  // Applies the rules until none removes anything. False on a contradiction.
  bool propagate(Board& board);

  // The open cell with the most past contradictions for each value it has left.
  std::optional<Branch> choose(const Board& board) const;

  static void keep(Board& board, int cell, Mask values) { board[cell] &= values; }
  static Solution solution(const Board& board);
  int work_a_node() const { return n_ * n_; }

 private:
  bool propagate_line(Board& board, int first, int stride, bool& changed);

  const futoshiki::Futoshiki& puzzle_;
  int n_;
  std::vector<std::int64_t> weights_;
};

}  // namespace puzzlesat::native
