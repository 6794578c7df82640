#include "native/futoshiki/mask_kernel.hpp"

namespace puzzlesat::native {

MaskKernel::MaskKernel(const futoshiki::Futoshiki& puzzle)
    : puzzle_(puzzle), n_(puzzle.order), weights_(n_ * n_, 2) {
  for (const auto [smaller, greater] : puzzle.signs) {
    ++weights_[smaller];
    ++weights_[greater];
  }
}

MaskKernel::Board MaskKernel::initial_board() const {
  Board board(n_ * n_, first_bits(n_));
  for (int cell = 0; cell < n_ * n_; ++cell)
    if (puzzle_.givens[cell] != 0) board[cell] = bit(puzzle_.givens[cell] - 1);
  return board;
}

bool MaskKernel::propagate(Board& board) {
  for (bool changed = true; std::exchange(changed, false);) {
    for (const auto [a, b] : puzzle_.signs) {
      const Mask for_b = board[b] & above_lowest(board[a]);
      const Mask for_a = board[a] & below_highest(for_b);
      if (for_a == 0) {
        ++weights_[a];
        ++weights_[b];
        return false;
      }
      changed = changed || for_a != board[a] || for_b != board[b];
      board[a] = for_a;
      board[b] = for_b;
    }
    for (int line = 0; line < n_; ++line)
      if (!propagate_line(board, line * n_, 1, changed) ||
          !propagate_line(board, line, n_, changed))
        return false;
  }
  return true;
}

bool MaskKernel::propagate_line(Board& board, int first, int stride, bool& changed) {
  const int end = first + n_ * stride;
  Mask once = 0;
  Mask twice = 0;
  Mask taken = 0;
  for (int cell = first; cell < end; cell += stride) {
    twice |= once & board[cell];
    once |= board[cell];
    taken |= at_most_one(board[cell]) ? board[cell] : 0;
  }
  bool consistent = once == first_bits(n_);
  for (int cell = first; cell < end; cell += stride) {
    const Mask only_here = board[cell] & ~twice;
    const Mask left = only_here != 0             ? only_here
                      : at_most_one(board[cell]) ? board[cell]
                                                 : board[cell] & ~taken;
    consistent = consistent && left != 0 && at_most_one(only_here);
    changed = changed || left != board[cell];
    board[cell] = left;
  }
  for (int cell = first; !consistent && cell < end; cell += stride) ++weights_[cell];
  return consistent;
}

std::optional<Branch> MaskKernel::choose(const Board& board) const {
  int best = -1;
  for (int cell = 0; cell < n_ * n_; ++cell)
    if (!at_most_one(board[cell]) && (best < 0 || weights_[cell] * std::popcount(board[best]) >
                                                      weights_[best] * std::popcount(board[cell])))
      best = cell;
  if (best < 0) return std::nullopt;
  return Branch{best, bit(lowest(board[best]))};
}

Solution MaskKernel::solution(const Board& board) {
  Solution cells(board.size());
  std::transform(board.begin(), board.end(), cells.begin(),
                 [](Mask values) { return lowest(values) + 1; });
  return cells;
}

}  // namespace puzzlesat::native
