// The project's own format: a picture of the board.
#include "puzzles/tipover/formats.hpp"

namespace puzzlesat::tipover {
namespace {

// Wider boards are written with one character a cell, where their heights allow it.
constexpr int widest_spaced_board = 60;

struct Shape {
  int rows = 0;
  int columns = 0;
};

bool is_spaced(std::string_view row) { return std::any_of(row.begin(), row.end(), is_separator); }

// Calls visit(cell, has_tipper). "12" alone on a line is one cell only on a board of one column.
template <class Visit>
void for_each_cell(std::string_view row, bool one_column, Visit visit) {
  const bool by_words = one_column || is_spaced(row);
  bool has_tipper = false;
  while (!row.empty()) {
    std::string_view cell = by_words ? take_field(row) : row.substr(0, 1);
    if (!by_words) row.remove_prefix(1);
    if (cell.starts_with('@')) {
      has_tipper = true;
      cell.remove_prefix(1);
    }
    if (!cell.empty() || (row.empty() && has_tipper)) visit(cell, std::exchange(has_tipper, false));
  }
}

std::int64_t count_cells(std::string_view row) {
  if (!is_spaced(row)) return std::ssize(row) - std::count(row.begin(), row.end(), '@');
  std::int64_t cells = 0;
  for_each_cell(row, false, [&](std::string_view, bool) { ++cells; });
  return cells;
}

// Finds the size, and the end of the board, before any memory is taken for it.
Shape measure(Lines& lines) {
  std::int64_t rows = 0;
  std::int64_t columns = 0;
  while (const auto line = next_board_row(lines)) {
    const std::string_view row = line->content();
    ++rows;
    if (rows == 1)
      columns = count_cells(row);
    else if (row.size() <= 2 && to_lower(row.back()) == 't' && count_cells(row) == 1)
      columns = 1;
    if (rows * std::max<std::int64_t>(columns, 1) > max_board_cells)
      line->fail("the board has more cells than the limit of {}", with_commas(max_board_cells));
  }
  if (rows == 0) lines.here().fail("a board should come here");
  return {static_cast<int>(rows), static_cast<int>(columns)};
}

int read_height(const Line& line, std::string_view cell) {
  if (cell == ".") return 0;
  if (cell.size() == 1 && is_digit(cell[0])) return cell[0] - '0';
  if (cell.empty() || !is_digit(cell[0]))
    line.fail("{} is not a cell: write . for floor, a height, or T for the target", excerpt(cell));
  return line.integer(cell, "a height", 0, max_height);
}

// Letters are fallen crates only if they are used as `solve` uses them: from a on, and each for two
// cells or more. Otherwise x, say, might be meant as floor.
class FallenCrates {
 public:
  bool take(const Line& line, std::string_view cell) {
    const std::size_t mark = cell.size() == 1 ? tip_marks.find(to_lower(cell[0])) : tip_marks.npos;
    if (mark == std::string_view::npos) return false;
    if (cells_[mark] == 0) first_lines_[mark] = line;
    ++cells_[mark];
    return true;
  }

  void require_plausible() const {
    for (std::size_t mark = 0; mark < cells_.size(); ++mark)
      if (cells_[mark] == 1 || (cells_[mark] > 0 && mark > 0 && cells_[mark - 1] == 0))
        read_height(first_lines_[mark], tip_marks.substr(mark, 1));
  }

 private:
  std::array<int, tip_marks.size()> cells_{};
  std::array<Line, tip_marks.size()> first_lines_;
};

// Whether the board has `solve`'s column numbers above it and row numbers before it.
bool has_rulers(Lines lines) {
  const auto heading = fields_of(next_board_row(lines).value_or(Line()).content());
  for (std::size_t column = 0; column < heading.size(); ++column)
    if (to_integer(heading[column]) != column + 1) return false;
  const auto row = fields_of(next_board_row(lines).value_or(Line()).content());
  return heading.size() > 1 && row.size() == heading.size() + 1 && row[0] == "1";
}

std::shared_ptr<const Puzzle> read_board(Reading& reading) {
  Lines lines = reading.lines;
  const bool is_numbered = has_rulers(lines);
  if (is_numbered) next_board_row(lines);
  Lines end = lines;
  const Shape shape = measure(end);
  const int rows = shape.rows;
  const int columns = shape.columns - (is_numbered ? 1 : 0);
  reading.lines = end;
  refuse_empty_cells(lines);
  const Line first = Lines(lines).expect("a row");
  auto board = std::make_shared<TipOver>(rows, columns);
  std::optional<Point> start;
  std::optional<Point> target;
  FallenCrates fallen;
  for (int row = 0; row < rows; ++row) {
    const Line line = lines.expect("a row");
    std::string_view cells = line.content();
    if (is_numbered) line.integer(take_field(cells), "the number of this row", row + 1, row + 1);
    const bool has_spaces = columns == 1 || is_spaced(line.content());
    int column = 0;
    for_each_cell(cells, columns == 1, [&](std::string_view cell, bool has_tipper) {
      const Point here{row, column};
      ++column;
      if (column > columns)
        line.fail("this row has {} cells, and the first has {}", count_cells(line.content()),
                  columns);
      const bool is_target = cell == "T" || cell == "t";
      const bool is_fallen = has_spaces && fallen.take(line, cell);
      board->heights[board->index(here)] = is_target || is_fallen ? 1 : read_height(line, cell);
      if (is_target && target) line.fail("there is a second target T, at {}", to_string(here));
      if (has_tipper && start) line.fail("there is a second tipper @, at {}", to_string(here));
      if (is_target) target = here;
      if (has_tipper) start = here;
      if (has_tipper && board->height(here) == 0)
        line.fail("the tipper @ stands on the floor and must stand on a crate");
    });
    if (column < columns)
      line.fail("this row has {}, and the first has {}", counted(column, "cell"), columns);
  }
  fallen.require_plausible();
  if (!start) first.fail("the board has no tipper: put @ before the crate it stands on");
  if (!target) first.fail("the board has no target T");
  board->start = *start;
  board->target = *target;
  return board;
}

Fit fit_board(Lines lines) {
  constexpr std::string_view first_characters = "0123456789.@Tt";
  bool has_target = false;
  for (std::int64_t size = 0; const auto line = next_board_row(lines);) {
    const std::string_view row = line->content();
    const bool starts_fallen = row.size() > 2 && contains(tip_marks, row[0]) && is_space(row[1]);
    if ((!contains(first_characters, row[0]) && !starts_fallen) || contains(row, ':') ||
        contains(row, '-'))
      return Fit::no;
    size += std::ssize(row) + 8;
    if (contains(row, '@') || size > max_board_cells) return Fit::sure;
    has_target = has_target || contains(row, 'T');
  }
  return has_target ? Fit::sure : Fit::no;
}

std::shared_ptr<const Puzzle> read_fields(const Fields& fields) {
  return std::make_shared<TipOver>(board_in(fields));
}

// A board of one row, as in '@2 . . T'.
bool is_argument(const std::string& argument) {
  return contains(argument, 'T') && contains(argument, '@') &&
         argument.find_first_not_of("0123456789.@T ") == std::string::npos;
}

void write_board(std::string& out, const TipOver& board) {
  const int tallest = *std::max_element(board.heights.begin(), board.heights.end());
  const bool spaced = tallest > 9 || board.columns <= widest_spaced_board;
  for (int row = 0; row < board.rows; ++row) {
    for (int column = 0; column < board.columns; ++column) {
      const std::string cell = cell_text(board, {row, column});
      out += cell;
      if (spaced && column + 1 < board.columns) out += cell.size() == 1 ? "  " : " ";
    }
    out += '\n';
  }
}

}  // namespace

std::string cell_text(const TipOver& board, Point cell) {
  const int height = board.height(cell);
  const std::string text = cell == board.target ? "T" : height == 0 ? "." : std::to_string(height);
  return cell == board.start ? '@' + text : text;
}

const FormatOf<TipOver> board_format{{.name = "tipover",
                                      .kind = "tipover",
                                      .fit = fit_board,
                                      .read = read_board,
                                      .needs_header = true,
                                      .is_argument = is_argument,
                                      .from_fields = read_fields},
                                     write_board};

}  // namespace puzzlesat::tipover
