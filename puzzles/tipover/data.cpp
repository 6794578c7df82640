// A TipOver board as data.
#include "puzzles/moves.hpp"
#include "puzzles/tipover/formats.hpp"

namespace puzzlesat::tipover {

Fields TipOver::to_fields() const {
  return {{{"heights", rows_of(heights, columns)}},
          {{"start", numbers_of(start)}, {"target", numbers_of(target)}}};
}

TipOver board_in(const Fields& fields) {
  fields.allow_only({"heights", "start", "target"});
  const Rows& rows = fields.table("heights", max_height);
  if (rows.empty() || rows[0].empty() || std::ssize(rows) * std::ssize(rows[0]) > max_board_cells)
    fail("\"heights\" must have from 1 to {} cells", with_commas(max_board_cells));
  TipOver board(static_cast<int>(rows.size()), static_cast<int>(rows[0].size()));
  board.heights.clear();
  for (const auto& row : rows) board.heights.insert(board.heights.end(), row.begin(), row.end());
  board.start = point_at(fields, "start");
  board.target = point_at(fields, "target");
  for (const auto& [name, cell] : {std::pair{"start", board.start}, {"target", board.target}}) {
    if (!board.is_inside(cell)) fail("the {} {} is off the board", name, to_string(cell));
    if (board.height(cell) == 0) fail("the {} {} is on the floor", name, to_string(cell));
  }
  if (board.height(board.target) != 1)
    fail("the target {} must be a flat crate, of height 1", to_string(board.target));
  return board;
}

}  // namespace puzzlesat::tipover
