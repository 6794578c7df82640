// A grid in which every cell is written out. A vertical sign belongs to the cell it stands under.
#include "puzzles/futoshiki/formats.hpp"
#include "puzzles/futoshiki/grid_picture.hpp"

namespace puzzlesat::futoshiki {
namespace {

struct Cell {
  int begin;  // Its columns in the picture.
  int end;
  char sign_after = ' ';
};

struct Row {
  const PictureLine* line;
  std::vector<Cell> cells;
  const PictureLine* signs_below = nullptr;
};

std::vector<Cell> find_cells(const PictureLine& line, bool one_digit_each) {
  std::vector<Cell> cells;
  const std::string& text = line.text;
  for (int at = 0; at < std::ssize(text); ++at) {
    if (is_horizontal_sign(text[at])) {
      if (cells.empty() || cells.back().sign_after != ' ')
        line.source.fail("a sign {} has no cell on its left", text[at]);
      cells.back().sign_after = text[at];
    } else if (is_vertical_sign(text[at])) {
      line.source.fail("the sign {} belongs on a line between two rows of cells", text[at]);
    } else if (!one_digit_each && at > 0 && is_digit(text[at]) && is_digit(text[at - 1])) {
      ++cells.back().end;
    } else if (text[at] != ' ') {
      cells.push_back({at, at + 1});
    }
  }
  if (cells.back().sign_after != ' ')
    line.source.fail("a sign {} has no cell on its right", cells.back().sign_after);
  return cells;
}

std::vector<Row> find_rows(const Picture& picture, bool one_digit_each) {
  std::vector<Row> rows;
  for (const PictureLine& line : picture) {
    if (trim(line.text).empty()) continue;
    if (line.text.find_first_not_of(" ^vV") != std::string::npos)
      rows.push_back({&line, find_cells(line, one_digit_each)});
    else if (rows.empty() || rows.back().signs_below != nullptr)
      line.source.fail("this line of signs has no row of cells above it");
    else
      rows.back().signs_below = &line;
  }
  if (rows.empty()) picture.at(0).source.fail("a grid should come here");
  if (rows.back().signs_below != nullptr)
    rows.back().signs_below->source.fail("this line of signs has no row of cells below it");
  return rows;
}

bool is_square(const std::vector<Row>& rows) {
  return std::ranges::all_of(rows, [&](const Row& row) { return row.cells.size() == rows.size(); });
}

[[noreturn]] void refuse_shape(const std::vector<Row>& rows) {
  const std::size_t width = rows[0].cells.size();
  if (width > max_order)
    rows[0].line->source.fail("this row has {} cells, and the largest order is {}", width,
                              max_order);
  const bool first_is_odd = rows.size() > 2 && rows[1].cells.size() == rows[2].cells.size();
  const std::size_t expected = first_is_odd ? rows[1].cells.size() : width;
  for (const Row& row : rows)
    if (row.cells.size() != expected)
      row.line->source.fail("this row has {}, and others have {}",
                            counted(row.cells.size(), "cell"), expected);
  rows[std::min(width, rows.size() - 1)].line->source.fail(
      "the grid has {} of {}, and must be square{}", counted(rows.size(), "row"),
      counted(width, "cell"),
      rows.size() > width ? " (start each puzzle of a file with its kind, as in a line 'futoshiki')"
                          : "");
}

std::optional<int> cell_at(const Row& row, int column, int slack) {
  std::optional<int> found;
  for (int index = 0; index < std::ssize(row.cells); ++index) {
    if (column < row.cells[index].begin - slack || column >= row.cells[index].end + slack) continue;
    if (found) return std::nullopt;
    found = index;
  }
  return found;
}

// In a wide grid a sign one column off can still mean only one cell. The rows above and below must
// not disagree about it.
int column_of_sign(const Row& above, const Row& below, int position, bool exact) {
  const auto are_close = [](Cell a, Cell b) { return b.end - a.end < 4; };
  const bool is_wide = std::ranges::adjacent_find(above.cells, are_close) == above.cells.end();
  for (int slack = 0; slack <= (is_wide && !exact ? 1 : 0); ++slack) {
    const auto upper = cell_at(above, position, slack);
    const auto lower = cell_at(below, position, slack);
    if (upper && lower && *upper != *lower) break;
    if (upper) return *upper;
    if (lower) return *lower;
  }
  above.signs_below->source.fail(
      "the sign at character {} does not stand between two cells of one column", position + 1);
}

void require_aligned(const std::vector<Row>& rows) {
  for (const Row& row : rows)
    for (std::size_t column = 0; column < row.cells.size(); ++column)
      if (row.cells[column].begin != rows[0].cells[column].begin &&
          row.cells[column].end != rows[0].cells[column].end)
        row.line->source.fail(
            "with its tabs this row does not line up with the first; replace the tabs by spaces");
}

}  // namespace

Futoshiki read_marked_grid(const Picture& picture, bool aligned) {
  std::vector<Row> rows = find_rows(picture, false);
  if (!is_square(rows) || rows.size() > max_order) {
    std::vector<Row> digit_rows = find_rows(picture, true);
    if (!is_square(digit_rows) || rows.size() > 9) refuse_shape(rows);
    rows = std::move(digit_rows);
  }
  if (aligned &&
      std::ranges::any_of(rows, [](const Row& row) { return row.signs_below != nullptr; }))
    require_aligned(rows);

  const int n = static_cast<int>(rows.size());
  Futoshiki puzzle(n);
  for (int r = 0; r < n; ++r) {
    const Row& row = rows[r];
    for (int c = 0; c < n; ++c) {
      const auto [begin, end, sign] = row.cells[c];
      puzzle.givens[r * n + c] = read_given(
          row.line->source, std::string_view(row.line->text).substr(begin, end - begin), n);
      add_sign(puzzle, sign, r * n + c, r * n + c + 1);
    }
    if (row.signs_below == nullptr) continue;
    int previous = -1;
    for (int at = 0; at < std::ssize(row.signs_below->text); ++at) {
      if (row.signs_below->text[at] == ' ') continue;
      const int c = column_of_sign(row, rows[r + 1], at, aligned);
      if (previous == c) row.signs_below->source.fail("two signs stand under column {}", c + 1);
      previous = c;
      add_sign(puzzle, row.signs_below->text[at], r * n + c, (r + 1) * n + c);
    }
  }
  return puzzle;
}

}  // namespace puzzlesat::futoshiki
