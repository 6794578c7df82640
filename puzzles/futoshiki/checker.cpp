// The rules of Futoshiki, read off one by one. No engine uses anything in this file.
#include <array>
#include <bitset>

#include "puzzles/futoshiki/futoshiki.hpp"

namespace puzzlesat::futoshiki {

std::optional<std::string> Futoshiki::broken_rule(const Solution& solution) const {
  if (std::ssize(solution) != cell_count())
    return fmt::format("the answer has {} cells, and a grid of order {} has {}", solution.size(),
                       order, cell_count());

  std::array<std::bitset<max_order>, max_order> seen_in_column{};
  for (int row = 0; row < order; ++row) {
    std::bitset<max_order> seen_in_row;
    for (int column = 0; column < order; ++column) {
      const int cell = row * order + column;
      const int value = solution[cell];
      if (value < 1 || value > order)
        return fmt::format("{} holds {}, not a value from 1 to {}", cell_name(cell),
                           value == 0 ? "a blank" : std::to_string(value), order);
      if (givens[cell] != 0 && givens[cell] != value)
        return fmt::format("{} holds {}, but its given is {}", cell_name(cell), value,
                           givens[cell]);
      if (seen_in_row[value - 1]) return fmt::format("row {} holds {} twice", row + 1, value);
      if (seen_in_column[column][value - 1])
        return fmt::format("column {} holds {} twice", column + 1, value);
      seen_in_row[value - 1] = true;
      seen_in_column[column][value - 1] = true;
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
