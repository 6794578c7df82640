#include "puzzles/sudoku/sudoku.hpp"

#include <algorithm>
#include <set>

#include "puzzles/futoshiki/formats.hpp"
#include "puzzles/json_format.hpp"
#include "puzzles/sudoku/formats.hpp"

namespace puzzlesat::sudoku {
namespace {

std::shared_ptr<const Puzzle> adopt(const Puzzle& puzzle) {
  return from_fields(puzzle.to_fields());
}

bool can_adopt(const Puzzle& puzzle) { return usual_box(puzzle.size()).has_value(); }

// Orders 9, 16 and 25 are Sudoku's own. A larger Latin square fits the boxes only by a marvel,
// unless it has few givens.
bool could_be_meant(const Puzzle& puzzle) {
  const int n = puzzle.size();
  const grid::Box box = usual_box(n).value_or(grid::Box());
  if (box.rows < 3 || box.rows != box.columns) return false;
  const grid::Model model = grid::model_in(puzzle.to_fields());
  std::set<std::array<int, 3>> in_boxes;
  for (int cell = 0; cell < n * n; ++cell) {
    const std::array entry{cell / n / box.rows, cell % n / box.columns, model.givens[cell]};
    if (model.givens[cell] != 0 && !in_boxes.insert(entry).second) return false;
  }
  return model.signs.empty() && (n <= 25 || std::ssize(in_boxes) > n * n / 8);
}

}  // namespace

const Borrowing from_futoshiki{"futoshiki", adopt, can_adopt, could_be_meant,
                               "a Sudoku or a Latin square (a Futoshiki without signs)"};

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

Formats Sudoku::answer_formats() const {
  static const std::vector<const Format*> formats = [] {
    std::vector<const Format*> all(all_formats.begin(), all_formats.end());
    all.insert(all.end(), futoshiki::all_formats.begin(), futoshiki::all_formats.end());
    return all;
  }();
  return formats;
}

}  // namespace puzzlesat::sudoku
