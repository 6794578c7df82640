#include "solve/outside/shuffled_grid.hpp"

#include "base/random.hpp"

namespace puzzlesat::solve {
namespace {

// Shuffles the bands, and the lines within each band.
std::vector<int> shuffled_lines(int order, int band_size, Random& random) {
  std::vector<int> lines;
  lines.reserve(order);
  for (const int band : random.permutation(order / band_size))
    for (const int line : random.permutation(band_size)) lines.push_back(band * band_size + line);
  return lines;
}

}  // namespace

ShuffledGrid::ShuffledGrid(const grid::Model& original, std::uint64_t seed) : model_(original) {
  const int n = original.order;
  Random random(seed);
  const auto rows = shuffled_lines(n, original.has_boxes() ? original.box.rows : n, random);
  const auto columns = shuffled_lines(n, original.has_boxes() ? original.box.columns : n, random);
  moved_to_.reserve(original.cell_count());
  for (const int row : rows)
    for (const int column : columns) moved_to_.push_back(row * n + column);

  for (int cell = 0; cell < original.cell_count(); ++cell)
    model_.givens[moved_to_[cell]] = original.givens[cell];
  for (grid::Sign& sign : model_.signs) sign = {moved_to_[sign.smaller], moved_to_[sign.greater]};
  for (grid::Gap& gap : model_.gaps)
    gap = {moved_to_[gap.first], moved_to_[gap.second], gap.has_bar};
}

Solution ShuffledGrid::restored(const Solution& solution) const {
  if (solution.size() != moved_to_.size()) return solution;  // The checker will refuse it.
  return transformed(moved_to_, [&](int cell) { return solution[cell]; });
}

}  // namespace puzzlesat::solve
