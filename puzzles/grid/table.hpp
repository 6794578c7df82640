#pragma once

#include "base/text.hpp"
#include "puzzles/grid/model.hpp"

// The first step in reading a grid without signs. It makes a table of cells, whatever the blank,
// the alphabet and the frame. The second step, in sudoku/which_puzzle.cpp, says which puzzle that
// is.
namespace puzzlesat::grid {

struct CellTable {
  Model model{1};                // Its box is the one that the text shows, if it shows any.
  bool has_drawn_boxes = false;  // They are shown by bars, and not just by gaps.
  bool counts_from_zero = false;
  std::string_view doubt;         // Why the cells could be meant otherwise, if they could.
  bool has_empty_fields = false;  // Those are its blanks, as in a spreadsheet.
  std::exception_ptr fault;       // If this is set, the lines are a near miss, and give no cells.
};

// Moves past the table or the near miss. Nothing, with no line taken, if the lines are neither.
// With `among_answers`, the next table may follow with nothing between.
std::optional<CellTable> take_table(Lines& lines, bool among_answers = false);

}  // namespace puzzlesat::grid
