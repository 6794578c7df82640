#include "native/futoshiki/mask_kernel.hpp"

namespace puzzlesat::native {

MaskKernel::MaskKernel(const futoshiki::Futoshiki& puzzle)
    : puzzle_(puzzle), n_(puzzle.order), weights_(n_ * n_, DomWdeg::initial_weight) {
  for (const auto [smaller, greater] : puzzle.signs) {
    weights_[smaller] += DomWdeg::for_a_sign;
    weights_[greater] += DomWdeg::for_a_sign;
  }
}

MaskKernel::Board MaskKernel::initial_board() const {
  Board board(n_ * n_, first_bits(n_));
  for (int cell = 0; cell < n_ * n_; ++cell)
    if (puzzle_.givens[cell] != 0) board[cell] = bit(puzzle_.givens[cell] - 1);
  return board;
}

bool MaskKernel::narrow(Board& board, int cell, Mask values) {
  changed_ = changed_ || (board[cell] & ~values) != 0;
  board[cell] &= values;
  if (board[cell] == 0) weights_[cell] += DomWdeg::for_no_value;
  return board[cell] != 0;
}

// The dearest rule waits until the others have nothing left to do.
bool MaskKernel::propagate(Board& board) {
  const auto holds_on_all_lines = [&](auto rule) {
    for (int index = 0; index < n_; ++index)
      for (const GridLine line : {GridLine{index * n_, 1}, GridLine{index, n_}}) {
        if ((this->*rule)(board, line)) continue;
        for (int at = 0; at < n_; ++at)
          weights_[line.first + at * line.stride] += DomWdeg::for_a_line;
        return false;
      }
    return true;
  };
  do {
    changed_ = false;
    bool is_consistent = apply_bounds(board) && holds_on_all_lines(&MaskKernel::apply_singles);
    if (is_consistent && !changed_)
      is_consistent = holds_on_all_lines(&MaskKernel::apply_hall_intervals);
    if (!is_consistent) {
      for (std::int64_t& weight : weights_) weight -= weight >> DomWdeg::decay_shift;
      return false;
    }
  } while (changed_);
  return true;
}

bool MaskKernel::apply_bounds(Board& board) {
  return std::all_of(puzzle_.signs.begin(), puzzle_.signs.end(), [&](futoshiki::Sign sign) {
    return narrow(board, sign.greater, above_lowest(board[sign.smaller])) &&
           narrow(board, sign.smaller, below_highest(board[sign.greater]));
  });
}

bool MaskKernel::apply_singles(Board& board, GridLine line) {
  const int end = line.first + n_ * line.stride;
  Mask once = 0;
  Mask twice = 0;
  Mask taken = 0;
  for (int cell = line.first; cell < end; cell += line.stride) {
    twice |= once & board[cell];
    once |= board[cell];
    const Mask single = at_most_one(board[cell]) ? board[cell] : 0;
    if ((taken & single) != 0) return false;
    taken |= single;
  }
  for (int cell = line.first; cell < end; cell += line.stride) {
    if (at_most_one(board[cell])) continue;
    const Mask only_here = board[cell] & ~twice;
    const Mask hidden_single = at_most_one(only_here) ? only_here : 0;  // A cell cannot take two.
    const bool has_values = narrow(board, cell, only_here == 0 ? ~taken : hidden_single);
    if (!has_values) return false;
  }
  return once == first_bits(n_);
}

bool MaskKernel::apply_hall_intervals(Board& board, GridLine line) {
  const int end = line.first + n_ * line.stride;
  std::array<std::uint8_t, futoshiki::max_order> ending_at{};
  std::array<std::uint8_t, futoshiki::max_order> starting_at{};
  for (int cell = line.first; cell < end; cell += line.stride) {
    if (board[cell] == 0) return false;
    ++ending_at[highest(board[cell])];
    ++starting_at[lowest(board[cell])];
  }
  Mask full_up_to = 0;
  Mask full_from = 0;
  for (int size = 1, low = 0, high = 0; size < n_; ++size) {
    low += ending_at[size - 1];
    high += starting_at[n_ - size];
    if (low > size || high > size) return false;
    full_up_to |= low == size ? bit(size - 1) : 0;
    full_from |= high == size ? bit(n_ - size) : 0;
  }
  for (int cell = line.first; cell < end; cell += line.stride) {
    const Mask low = full_up_to & below_highest(board[cell]);
    const Mask high = full_from & above_lowest(board[cell]);
    const Mask used_up = low | below_highest(low) | high | above_lowest(high);
    const bool has_values = narrow(board, cell, ~used_up);
    if (!has_values) return false;
  }
  return true;
}

std::optional<Branch> MaskKernel::choose(const Board& board) const {
  int best = -1;
  std::int64_t best_score = 0;
  for (int cell = 0; cell < n_ * n_; ++cell) {
    if (at_most_one(board[cell])) continue;
    const std::int64_t score =
        weights_[cell] * DomWdeg::share_by_count[std::min(std::popcount(board[cell]), 15)];
    if (score > best_score) best = cell;
    best_score = std::max(best_score, score);
  }
  if (best < 0) return std::nullopt;
  return Branch{best, bit(lowest(board[best]))};
}

Solution MaskKernel::solution(const Board& board) {
  assert(std::all_of(board.begin(), board.end(), std::has_single_bit<Mask>));
  Solution cells(board.size());
  std::transform(board.begin(), board.end(), cells.begin(),
                 [](Mask values) { return lowest(values) + 1; });
  return cells;
}

}  // namespace puzzlesat::native
