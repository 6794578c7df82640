// The rules of Futoshiki, read off one by one. No engine uses anything in this file.
#include <algorithm>
#include <array>

#include "puzzles/futoshiki/futoshiki.hpp"

namespace puzzlesat::futoshiki {

std::optional<std::string> Futoshiki::broken_rule(const Solution& solution) const {
  if (std::ssize(solution) != cell_count())
    return fmt::format("the answer has {} cells, and a grid of order {} has {}", solution.size(),
                       order, cell_count());

  // Only the part that this order needs is cleared, as that is much quicker for a small grid.
  std::array<bool, max_order * max_order> seen_in_column;
  std::array<int, max_order> last_row_with;
  std::fill_n(seen_in_column.begin(), cell_count(), false);
  std::fill_n(last_row_with.begin(), order, -1);
  for (int row = 0; row < order; ++row) {
    for (int column = 0; column < order; ++column) {
      const int cell = row * order + column;
      const int value = solution[cell];
      if (value < 1 || value > order)
        return fmt::format("{} holds {}, not a value from 1 to {}", cell_name(cell),
                           value == 0 ? "a blank" : std::to_string(value), order);
      if (givens[cell] != 0 && givens[cell] != value)
        return fmt::format("{} holds {}, but its given is {}", cell_name(cell), value,
                           givens[cell]);
      if (last_row_with[value - 1] == row)
        return fmt::format("row {} holds {} twice", row + 1, value);
      bool& is_in_column = seen_in_column[column * order + value - 1];
      if (is_in_column) return fmt::format("column {} holds {} twice", column + 1, value);
      last_row_with[value - 1] = row;
      is_in_column = true;
    }
  }

  for (const auto [smaller, greater] : signs)
    if (solution[smaller] >= solution[greater])
      return fmt::format("a sign is broken: {} holds {} and must be less than {}, which holds {}",
                         cell_name(smaller), solution[smaller], cell_name(greater),
                         solution[greater]);
  return std::nullopt;
}

}  // namespace puzzlesat::futoshiki
