#include "native/grid/learning/beliefs.hpp"

namespace puzzlesat::native {
namespace {

// Keeps certainties from becoming divisions by zero.
constexpr double tiny = 1e-7;

}  // namespace

template <class Set>
Beliefs<Set>::Beliefs(const futoshiki::Futoshiki& puzzle, const ExplainedGrid<Set>& grid)
    : grid_(grid),
      n_(puzzle.order),
      sign_ends_(n_ * n_),
      counted_(n_ * n_),
      row_claims_(n_ * n_ * n_),
      column_claims_(n_ * n_ * n_),
      row_sums_(n_ * n_),
      column_sums_(n_ * n_),
      shares_(n_ * n_ * n_) {
  // A grid has fewer places for signs than this; a flood of distant ones must not take all memory.
  int ends = 0;
  for (const auto [smaller, greater] :
       std::span(puzzle.signs).first(std::min<std::size_t>(puzzle.signs.size(), 4 * n_ * n_))) {
    sign_ends_[smaller].push_back({ends, true});
    sign_ends_[greater].push_back({ends + 1, false});
    ends += 2;
  }
  room_.assign(ends * n_, 1);
  for (int cell = 0; cell < n_ * n_; ++cell) {
    counted_[cell] = grid.domains()[cell];
    for (const int value : Members(counted_[cell])) {
      const double claim = 1.0 / size_of(counted_[cell]);
      shares_[cell * n_ + value] = static_cast<float>(claim);
      row_claims_[cell * n_ + value] = claim;
      column_claims_[cell * n_ + value] = claim;
      row_sums_[cell / n_ * n_ + value] += claim;
      column_sums_[cell % n_ * n_ + value] += claim;
    }
  }
}

template <class Set>
std::vector<typename Beliefs<Set>::Guess>& Beliefs<Set>::sweep() {
  guesses_.clear();
  for (int row = 0; row < n_; ++row)
    for (int column = 0; column < n_; ++column) {
      const Set values = grid_.domains()[row * n_ + column];
      const bool is_open = !at_most_one(values);
      if (!is_open && values == counted_[row * n_ + column]) continue;
      withdraw(row, column);
      const Guess guess = update(row, column, values);
      if (is_open) guesses_.push_back(guess);
    }
  return guesses_;
}

template <class Set>
void Beliefs<Set>::withdraw(int row, int column) {
  const int cell = row * n_ + column;
  for (const int value : Members(counted_[cell])) {
    row_sums_[row * n_ + value] -= row_claims_[cell * n_ + value];
    column_sums_[column * n_ + value] -= column_claims_[cell * n_ + value];
  }
}

// A value is the likelier the less the other cells of the row and the column claim it, and the more
// room the signs leave for it. What a cell tells a line leaves out what it heard from that line.
template <class Set>
typename Beliefs<Set>::Guess Beliefs<Set>::update(int row, int column, Set values) {
  const int cell = row * n_ + column;
  double* const row_sums = &row_sums_[row * n_];
  double* const column_sums = &column_sums_[column * n_];
  std::array<double, capacity_of<Set>> weights;
  double total = 0;
  int best = lowest(values);
  for (const int value : Members(values)) {
    double weight =
        1 / ((std::max(row_sums[value], 0.0) + tiny) * (std::max(column_sums[value], 0.0) + tiny));
    for (const SignEnd end : sign_ends_[cell]) weight *= room_[end.number * n_ + value];
    weights[value] = std::max(weight, 1e-100);
    total += weights[value];
    if (weights[value] > weights[best]) best = value;
  }

  for (const int value : Members(values)) {
    const double odds = weights[value] / (total - weights[value] + tiny * total);
    const auto claim = [&](double& sum) {
      const double own = std::min(odds * (std::max(sum, 0.0) + tiny), 1 / tiny);
      sum += own;
      return own;
    };
    shares_[cell * n_ + value] = static_cast<float>(std::max(weights[value] / total, tiny));
    row_claims_[cell * n_ + value] = claim(row_sums[value]);
    column_claims_[cell * n_ + value] = claim(column_sums[value]);
  }
  counted_[cell] = values;
  tell_signs(cell, values, weights.data());
  return {weights[best] / total, grid_.candidates().holds(cell, best)};
}

template <class Set>
void Beliefs<Set>::tell_signs(int cell, Set values, const double* weights) {
  for (const auto [number, is_smaller] : sign_ends_[cell]) {
    const double* const heard = &room_[number * n_];
    double* const told = &room_[(number ^ 1) * n_];
    double sum = 0;
    for (int step = 0; step < n_; ++step) {
      const int value = is_smaller ? step : n_ - 1 - step;
      told[value] = sum;
      if (has(values, value)) sum += weights[value] / heard[value];
    }
    const double scale = 1 / sum;
    for (int value = 0; value < n_; ++value) told[value] = told[value] * scale + tiny;
  }
}

template class Beliefs<Mask>;
template class Beliefs<WideMask>;

}  // namespace puzzlesat::native
