#include "native/grid/depth_first/mask_kernel.hpp"

namespace puzzlesat::native {
namespace {

int points_for(int places) {
  return (places <= 3 ? Reach::for_three_places : 0) +
         (places <= 2 ? Reach::more_for_two_places : 0);
}

}  // namespace

template <class Set>
MaskKernel<Set>::MaskKernel(const grid::Model& puzzle)
    : puzzle_(puzzle),
      n_(puzzle.order),
      propagator_(puzzle),
      weights_(n_ * n_, DomWdeg::initial_weight) {
  for (const auto [smaller, greater] : puzzle.signs) {
    weights_[smaller] += DomWdeg::per_sign;
    weights_[greater] += DomWdeg::per_sign;
  }
}

template <class Set>
bool MaskKernel<Set>::propagate(Board& board) {
  const bool is_consistent = propagator_.propagate(board);
  if (is_consistent) return true;
  const auto [emptied_cell, unit] = propagator_.contradiction();
  if (emptied_cell) weights_[*emptied_cell] += DomWdeg::for_no_value;
  if (unit)
    for (const int cell : propagator_.units().cells(*unit)) weights_[cell] += DomWdeg::per_line;
  for (std::int64_t& weight : weights_) weight -= weight >> DomWdeg::decay_shift;
  return false;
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

// At unit × n + value.
template <class Set>
std::vector<int> MaskKernel<Set>::count_places(const Board& board) const {
  const grid::Units& units = propagator_.units();
  std::vector<int> counts(units.count() * n_);
  for (int cell = 0; cell < n_ * n_; ++cell)
    for (const auto [unit, place] : units.seats(cell))
      for (const int value : Members(at_most_one(board[cell]) ? 0 : board[cell]))
        ++counts[unit * n_ + value];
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
      int by_value = 1;
      for (const auto [unit, place] : propagator_.units().seats(cell))
        by_value += points_for(places[unit * n_ + value]);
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
