#pragma once

#include "puzzles/grid/grid.hpp"

namespace puzzlesat::sudoku {

// Fill an n×n grid with 1..n, once in every row, column and box, keeping the givens and any signs.
class Sudoku final : public grid::Grid {
 public:
  // Throws Error unless boxes of that shape tile the grid. The model has no gaps.
  Sudoku(Model model, grid::Box shape);

  std::string_view kind() const override { return "sudoku"; }
  std::optional<std::string> broken_rule(const Solution& solution) const override;
  void write(std::string& out, const Format& format) const override;
  std::string to_text() const override;
  Fields to_fields() const override;

 private:
  std::vector<const Format*> answer_formats() const override;
};

// The boxes that are nearest to squares, and wider than high: 2 × 3 at order 6. Nothing for a
// prime.
std::optional<grid::Box> usual_box(int order);
// The same, but it throws Error for a prime.
grid::Box require_usual_box(int order);

}  // namespace puzzlesat::sudoku
