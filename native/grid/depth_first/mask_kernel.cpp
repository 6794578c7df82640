#include "native/grid/depth_first/mask_kernel.hpp"

namespace puzzlesat::native {
namespace {

int points_for(int places) {
  return (places <= 3 ? Reach::for_three_places : 0) +
         (places <= 2 ? Reach::more_for_two_places : 0);
}

}  // namespace

template <class Set>
MaskKernel<Set>::MaskKernel(const futoshiki::Futoshiki& puzzle)
    : puzzle_(puzzle), n_(puzzle.order), weights_(n_ * n_, DomWdeg::initial_weight) {
  for (const auto [smaller, greater] : puzzle.signs) {
    weights_[smaller] += DomWdeg::per_sign;
    weights_[greater] += DomWdeg::per_sign;
  }
}

template <class Set>
typename MaskKernel<Set>::Board MaskKernel<Set>::initial_board() const {
  Board board(n_ * n_, first_bits<Set>(n_));
  for (int cell = 0; cell < n_ * n_; ++cell)
    if (puzzle_.givens[cell] != 0) board[cell] = bit<Set>(puzzle_.givens[cell] - 1);
  return board;
}

template <class Set>
bool MaskKernel<Set>::narrow(Board& board, int cell, Set values) {
  changed_ = changed_ || (board[cell] & ~values) != 0;
  board[cell] &= values;
  if (board[cell] == 0) weights_[cell] += DomWdeg::for_no_value;
  return board[cell] != 0;
}

// The dearest rule waits until the others have nothing left to do.
template <class Set>
bool MaskKernel<Set>::propagate(Board& board) {
  const auto holds_on_all_lines = [&](auto rule) {
    for (int index = 0; index < n_; ++index)
      for (const GridLine line : {GridLine{index * n_, 1}, GridLine{index, n_}}) {
        if ((this->*rule)(board, line)) continue;
        for (int at = 0; at < n_; ++at)
          weights_[line.first + at * line.stride] += DomWdeg::per_line;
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

template <class Set>
bool MaskKernel<Set>::apply_bounds(Board& board) {
  return std::all_of(puzzle_.signs.begin(), puzzle_.signs.end(), [&](futoshiki::Sign sign) {
    return narrow(board, sign.greater, above_lowest(board[sign.smaller])) &&
           narrow(board, sign.smaller, below_highest(board[sign.greater]));
  });
}

template <class Set>
bool MaskKernel<Set>::apply_singles(Board& board, GridLine line) {
  const int end = line.first + n_ * line.stride;
  Set once = 0;
  Set twice = 0;
  Set taken = 0;
  for (int cell = line.first; cell < end; cell += line.stride) {
    twice |= once & board[cell];
    once |= board[cell];
    const Set single = at_most_one(board[cell]) ? board[cell] : 0;
    if ((taken & single) != 0) return false;
    taken |= single;
  }
  for (int cell = line.first; cell < end; cell += line.stride) {
    if (at_most_one(board[cell])) continue;
    const Set only_here = board[cell] & ~twice;
    const Set hidden_single = at_most_one(only_here) ? only_here : 0;  // A cell cannot take two.
    const bool has_values = narrow(board, cell, only_here == 0 ? ~taken : hidden_single);
    if (!has_values) return false;
  }
  return once == first_bits<Set>(n_);
}

template <class Set>
bool MaskKernel<Set>::apply_hall_intervals(Board& board, GridLine line) {
  const int end = line.first + n_ * line.stride;
  std::array<std::uint8_t, capacity_of<Set>> ending_at{};
  std::array<std::uint8_t, capacity_of<Set>> starting_at{};
  for (int cell = line.first; cell < end; cell += line.stride) {
    if (board[cell] == 0) return false;
    ++ending_at[highest(board[cell])];
    ++starting_at[lowest(board[cell])];
  }
  Set full_up_to = 0;
  Set full_from = 0;
  for (int size = 1, low = 0, high = 0; size < n_; ++size) {
    low += ending_at[size - 1];
    high += starting_at[n_ - size];
    if (low > size || high > size) return false;
    full_up_to |= low == size ? bit<Set>(size - 1) : 0;
    full_from |= high == size ? bit<Set>(n_ - size) : 0;
  }
  for (int cell = line.first; cell < end; cell += line.stride) {
    const Set low = full_up_to & below_highest(board[cell]);
    const Set high = full_from & above_lowest(board[cell]);
    const Set used_up = low | below_highest(low) | high | above_lowest(high);
    const bool has_values = narrow(board, cell, ~used_up);
    if (!has_values) return false;
  }
  return true;
}

template <class Set>
std::vector<int> MaskKernel<Set>::count_live_signs(const Board& board) const {
  std::vector<int> counts(n_ * n_);
  for (const auto [smaller, greater] : puzzle_.signs) {
    if (highest(board[smaller]) < lowest(board[greater])) continue;
    ++counts[smaller];
    ++counts[greater];
  }
  return counts;
}

// At line × n + value. The rows come first, and then the columns.
template <class Set>
std::vector<int> MaskKernel<Set>::count_places(const Board& board) const {
  std::vector<int> counts(2 * n_ * n_);
  for (int row = 0; row < n_; ++row)
    for (int column = 0; column < n_; ++column)
      for (const int value : Members(board[row * n_ + column])) {
        ++counts[row * n_ + value];
        ++counts[(n_ + column) * n_ + value];
      }
  return counts;
}

template <class Set>
std::optional<Branch<Set>> MaskKernel<Set>::choose(const Board& board) const {
  const std::vector<int> live_signs = count_live_signs(board);
  const std::vector<int> places = count_places(board);
  std::optional<Branch<Set>> best;
  std::int64_t best_score = 0;
  for (int cell = 0; cell < n_ * n_; ++cell) {
    const Set values = board[cell];
    if (at_most_one(values)) continue;
    const int share = DomWdeg::share_by_count[std::min(size_of(values), 15)];
    const int span = highest(values) - lowest(values) + 1;
    const int by_signs = 1 + Reach::per_live_sign * live_signs[cell];
    for (const int value : {lowest(values), highest(values)}) {
      const int by_value = 1 + points_for(places[cell / n_ * n_ + value]) +
                           points_for(places[(n_ + cell % n_) * n_ + value]);
      const std::int64_t score = weights_[cell] * share * span * by_signs * by_value;
      if (score > best_score) best = {cell, bit<Set>(value)};
      best_score = std::max(best_score, score);
    }
  }
  return best;
}

template <class Set>
Solution MaskKernel<Set>::solution(const Board& board) {
  assert(std::all_of(board.begin(), board.end(), [](Set values) { return size_of(values) == 1; }));
  Solution cells(board.size());
  std::transform(board.begin(), board.end(), cells.begin(),
                 [](Set values) { return lowest(values) + 1; });
  return cells;
}

template class MaskKernel<Mask>;
template class MaskKernel<WideMask>;

}  // namespace puzzlesat::native
