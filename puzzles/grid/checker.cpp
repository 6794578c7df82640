// The rules that grid puzzles share, read off one by one. No engine uses anything in this file.
#include <algorithm>
#include <array>

#include "puzzles/grid/grid.hpp"

namespace puzzlesat::grid {

std::optional<std::string> broken_square(const Model& puzzle, const Solution& solution) {
  const int order = puzzle.order;
  if (std::ssize(solution) != puzzle.cell_count())
    return fmt::format("the answer has {} cells, and a grid of order {} has {}", solution.size(),
                       order, puzzle.cell_count());

  // Only the part that this order needs is cleared, as that is much quicker for a small grid.
  std::array<bool, max_order * max_order> seen_in_column;
  std::array<int, max_order> last_row_with;
  std::fill_n(seen_in_column.begin(), puzzle.cell_count(), false);
  std::fill_n(last_row_with.begin(), order, -1);
  for (int row = 0; row < order; ++row) {
    for (int column = 0; column < order; ++column) {
      const int cell = row * order + column;
      const int value = solution[cell];
      if (value < 1 || value > order)
        return fmt::format("{} holds {}, not a value from 1 to {}", puzzle.cell_name(cell),
                           value == 0 ? "a blank" : std::to_string(value), order);
      if (puzzle.givens[cell] != 0 && puzzle.givens[cell] != value)
        return fmt::format("{} holds {}, but its given is {}", puzzle.cell_name(cell), value,
                           puzzle.givens[cell]);
      if (last_row_with[value - 1] == row)
        return fmt::format("row {} holds {} twice", row + 1, value);
      bool& is_in_column = seen_in_column[column * order + value - 1];
      if (is_in_column) return fmt::format("column {} holds {} twice", column + 1, value);
      last_row_with[value - 1] = row;
      is_in_column = true;
    }
  }

  return std::nullopt;
}

std::optional<std::string> broken_sign(const Model& puzzle, const Solution& solution) {
  for (const auto [smaller, greater] : puzzle.signs)
    if (solution[smaller] >= solution[greater])
      return fmt::format("a sign is broken: {} holds {} and must be less than {}, which holds {}",
                         puzzle.cell_name(smaller), solution[smaller], puzzle.cell_name(greater),
                         solution[greater]);
  return std::nullopt;
}

}  // namespace puzzlesat::grid
