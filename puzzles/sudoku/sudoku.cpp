#include "puzzles/sudoku/sudoku.hpp"

#include <algorithm>

#include "puzzles/json_format.hpp"
#include "puzzles/sudoku/formats.hpp"

namespace puzzlesat::sudoku {

std::optional<grid::Box> usual_box(int order) {
  std::optional<grid::Box> box;
  for (int rows = std::min(order, 2); rows * rows <= order; ++rows)
    if (order % rows == 0) box = {rows, order / rows};
  return box;
}

grid::Box require_usual_box(int order) {
  const auto box = usual_box(order);
  if (!box) fail("a Sudoku cannot be of order {}, as no boxes but rows and columns tile it", order);
  return *box;
}

Sudoku::Sudoku(Model model, grid::Box shape) : Grid(std::move(model)) {
  if (shape.rows * shape.columns != order)
    fail("a box of {} × {} does not hold the values from 1 to {}", shape.rows, shape.columns,
         order);
  box = shape;
}

void Sudoku::write(std::string& out, const Format& format) const {
  write_in(format, all_formats, *this, out);
}

std::string Sudoku::to_text() const {
  std::string text = can_be_drawn(*this) ? "" : "sudoku\n";
  write_named(text, *this, can_be_drawn(*this) ? grid_format : json_format, "");
  return text;
}

Fields Sudoku::to_fields() const {
  Fields fields = fields_of_model(*this);
  fields.lists["box"] = {box.rows, box.columns};
  if (signs.empty()) fields.tables.erase("less");
  return fields;
}

std::shared_ptr<const Puzzle> from_fields(const Fields& fields) {
  fields.allow_only({"givens", "box", "less"});
  const grid::Model model = grid::model_in(fields);
  if (!fields.has("box")) return std::make_shared<Sudoku>(model, require_usual_box(model.order));
  const auto [rows, columns] = fields.pair("box", model.order, "[rows, columns]");
  return std::make_shared<Sudoku>(model, grid::Box{rows, columns});
}

std::vector<const Format*> Sudoku::answer_formats() const {
  return {all_formats.begin(), all_formats.end()};
}

}  // namespace puzzlesat::sudoku
