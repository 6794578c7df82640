// The rules of Sudoku, read off one by one. No engine uses anything in this file.
#include "puzzles/sudoku/sudoku.hpp"

namespace puzzlesat::sudoku {

std::optional<std::string> Sudoku::broken_rule(const Solution& solution) const {
  if (auto rule = broken_square(*this, solution)) return rule;
  std::vector<int> last_box_with(order + 1);
  int number = 0;
  for (int top = 0; top < order; top += box.rows)
    for (int left = 0; left < order; left += box.columns) {
      ++number;
      for (int row = top; row < top + box.rows; ++row)
        for (int column = left; column < left + box.columns; ++column) {
          const int value = solution[row * order + column];
          if (last_box_with[value] == number)
            return fmt::format("box {} (from row {}, column {}) holds {} twice", number, top + 1,
                               left + 1, value);
          last_box_with[value] = number;
        }
    }
  return broken_sign(*this, solution);
}

}  // namespace puzzlesat::sudoku
