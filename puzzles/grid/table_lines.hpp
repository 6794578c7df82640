#pragma once

#include "puzzles/grid/cells.hpp"

// Which lines of a text are the rows of a grid without signs, and which only frame or part them.
namespace puzzlesat::grid {

// A smaller square could be a corner of a picture whose blanks are spaces, and is no Sudoku.
constexpr int least_table_order = 4;

struct TableLine {
  Line line;
  std::string text;  // From with_plain_lines().
  Lines after;       // Past this line, and past any rule under it.
  bool follows_blank = false;
  bool follows_rule = false;

  bool follows_break() const { return follows_blank || follows_rule; }
};

// The rows of the grid that comes next, mistyped ones too. They may go some way into the next grid.
// There are none if the grid has signs. With `among_answers`, no break need end them.
std::vector<TableLine> coming_rows(Lines lines, bool among_answers);

// With | for each kind of upright line, and - for Unicode's other box characters.
std::string with_plain_lines(std::string_view text);

// Whether such a line could be a rule between rows, or part of a frame.
bool is_drawn_rule(std::string_view text);

// The order of the whole grid that these cells could be, by their number and their values; or 0.
int order_on_one_line(const WrittenRow& cells);

// No row of a grid has a value twice, and nearly every whole grid has.
bool repeats_a_value(const WrittenRow& cells);

}  // namespace puzzlesat::grid
