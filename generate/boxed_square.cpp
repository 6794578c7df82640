// A Markov chain on the solutions of an empty Sudoku. Each step switches a cycle, which keeps every
// unit whole: two values trade places, or two rows of one band trade cells, or two columns of one
// stack do.
#include <algorithm>

#include "generate/latin_square.hpp"
#include "puzzles/grid/units.hpp"

namespace puzzlesat::generate {
namespace {

// The two cells trade values. That doubles a value in the first line, so its old cell trades too,
// and so on.
void switch_lines(std::vector<int>& square, std::span<const int> one, std::span<const int> other,
                  int start) {
  const int missing = square[one[start]];
  for (int place = start;;) {
    const int arriving = square[other[place]];
    const auto doubled = std::ranges::find(one, arriving, [&](int cell) { return square[cell]; });
    std::swap(square[one[place]], square[other[place]]);
    if (arriving == missing) return;
    place = static_cast<int>(doubled - one.begin());
  }
}

// The cell takes the other value. Each cell that had it in one of its units takes the first, and so
// on.
void switch_values(std::vector<int>& square, const grid::Units& units, int start, int other_value) {
  const int both = square[start] + other_value;
  std::vector<int> cycle{start};
  for (std::size_t at = 0; at < cycle.size(); ++at)
    for (const auto [unit, place] : units.seats(cycle[at]))
      for (const int cell : units.cells(unit))
        if (square[cell] + square[cycle[at]] == both && std::ranges::count(cycle, cell) == 0)
          cycle.push_back(cell);
  for (const int cell : cycle) square[cell] = both - square[cell];
}

}  // namespace

std::vector<int> random_boxed_square(grid::Box box, Random& random, Budget& budget) {
  const int n = box.rows * box.columns;
  grid::Model model(n);
  model.box = box;
  const grid::Units units(model);
  std::vector<int> square(n * n);
  for (int row = 0; row < n; ++row)
    for (int column = 0; column < n; ++column)
      square[row * n + column] = (row % box.rows * box.columns + row / box.rows + column) % n + 1;
  for (int step = 0; step < 30 * n * n; ++step) {
    budget.spend(n * n);
    const int layer = random.below(2);
    const int together = layer == grid::Units::rows ? box.rows : box.columns;
    const int one = random.below(n);
    const int other = one - one % together + random.below(together);
    switch_lines(square, units.cells(layer * n + one), units.cells(layer * n + other),
                 random.below(n));
    if (step % n != 0) continue;  // This switch moves n times as many cells.
    const int cell = random.below(n * n);
    switch_values(square, units, cell, 1 + random.below(n));
  }
  return square;
}

}  // namespace puzzlesat::generate
