#include "native/grid/learning/beliefs.hpp"

namespace puzzlesat::native {

template <class Set>
Beliefs<Set>::Beliefs(const grid::Model& puzzle, const ExplainedGrid<Set>& grid)
    : grid_(grid),
      n_(puzzle.order),
      graph_(puzzle, std::vector(n_ * n_, first_bits<WideMask>(n_))),
      counted_(grid.domains()) {
  for (const auto& cell : graph_.cells())
    for (const int value : Members(counted_[cell.number]))
      graph_.start(cell, value, 1.0 / size_of(counted_[cell.number]));
}

template <class Set>
std::vector<typename Beliefs<Set>::Guess>& Beliefs<Set>::sweep() {
  constexpr double tiny = 1e-7;
  guesses_.clear();
  for (const auto& cell : graph_.cells()) {
    const Set values = grid_.domains()[cell.number];
    const bool is_open = !at_most_one(values);
    if (!is_open && values == counted_[cell.number]) continue;
    for (const int value : Members(counted_[cell.number] & ~values)) graph_.withdraw(cell, value);
    counted_[cell.number] = values;
    graph_.update(cell, Members(values), {tiny, tiny},
                  [](double& weight, int /*at*/) { weight = 1; });
    if (!is_open) continue;
    const auto* const beliefs = &graph_.beliefs()[cell.first];
    int best = lowest(values);
    for (const int value : Members(values))
      if (beliefs[value].share > beliefs[best].share) best = value;
    guesses_.push_back({beliefs[best].share, grid_.candidates().holds(cell.number, best)});
  }
  return guesses_;
}

template <class Set>
std::vector<float> Beliefs<Set>::shares() const {
  constexpr double least = 1e-7;
  std::vector<float> shares(n_ * n_ * n_, graph_.cells().empty() ? 1 : 0);
  for (const auto& cell : graph_.cells())
    for (const int value : Members(counted_[cell.number]))
      shares[cell.first + value] =
          static_cast<float>(std::max(graph_.beliefs()[cell.first + value].share, least));
  return shares;
}

template class Beliefs<Mask>;
template class Beliefs<WideMask>;

}  // namespace puzzlesat::native
