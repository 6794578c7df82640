// A line of six numbers, the heights row by row, and then free text.
#include "puzzles/tipover/formats.hpp"

namespace puzzlesat::tipover {
namespace {

// Rows, columns, and the row and column of the start and of the target.
std::optional<std::array<std::int64_t, 6>> take_sizes(Lines& lines) {
  const auto line = lines.next_content();
  const auto fields = line ? fields_of(line->text, 7) : std::vector<std::string_view>();
  if (fields.size() != 6) return std::nullopt;
  std::array<std::int64_t, 6> sizes{};
  for (int at = 0; at < 6; ++at) {
    const auto number = to_integer(fields[at]);
    if (!number) return std::nullopt;
    sizes[at] = *number;
  }
  return sizes;
}

bool has_start_and_target_inside(const std::optional<std::array<std::int64_t, 6>>& sizes) {
  if (!sizes) return false;
  const auto [rows, columns, start_row, start_column, target_row, target_column] = *sizes;
  return std::max(start_row, target_row) < rows && std::max(start_column, target_column) < columns;
}

bool is_numbers(const Line& line) {
  return line.content().find_first_not_of("0123456789 \t,;\"") == std::string_view::npos;
}

// A first line that is longer or shorter than the next stands apart from it. On a board of six
// columns it does not, and then the rows must be just as many as it says.
Fit fit_heights(Lines lines) {
  const auto sizes = take_sizes(lines);
  if (!sizes || (*sizes)[0] < 1 || (*sizes)[1] < 1) return Fit::no;
  const auto is_row_of_six = [](const std::optional<Line>& line) {
    return line && fields_of(line->text, 7).size() == 6;
  };
  if (!is_row_of_six(lines.peek_content())) return Fit::sure;
  if ((*sizes)[1] != 6) return Fit::no;
  for (std::int64_t row = 0; row < (*sizes)[0]; ++row) {
    const auto line = lines.next_content();
    if (!is_row_of_six(line) || !is_numbers(*line))
      return line && contains(line->text, '@') ? Fit::no : Fit::likely;
  }
  if (!has_start_and_target_inside(sizes)) return Fit::likely;
  const auto after = lines.peek_content();
  const bool has_surplus_row =
      is_row_of_six(after) && is_numbers(*after) && !has_start_and_target_inside(take_sizes(lines));
  return has_surplus_row ? Fit::likely : Fit::sure;
}

// The free text runs up to what may be the next puzzle, even a mistyped one.
void skip_free_text(Reading& reading, const TipOver& board) {
  for (Lines ahead = reading.lines; const auto line = ahead.next_content(); reading.lines = ahead) {
    std::string_view rest = line->content();
    if (holds_board_text(rest) && !is_numbers(*line)) return;
    if (take_kind(rest, reading.formats) ||
        (is_numbers(*line) && fit_heights(reading.lines) == Fit::sure))
      return;
    if (!is_numbers(*line)) {
      const auto next = ahead.peek_content();
      if (is_digit(line->content()[0]) && fields_of(line->text).size() == 6 &&
          !is_wrapping(line->content()) && next && is_numbers(*next))
        return;
      continue;
    }
    if (std::ssize(fields_of(line->text, board.columns + 1)) != board.columns) continue;
    reading.note(*line, fmt::format("passed over as free text, since the first line announces {}",
                                    counted(board.rows, "row")));
  }
}

std::shared_ptr<const Puzzle> read_heights(Reading& reading) {
  Lines lines = reading.lines;
  const Line first = lines.expect("the line of sizes");
  const auto fields =
      exact_fields(first, 6, "the line 'rows columns startRow startColumn targetRow targetColumn'");
  const int rows = first.integer(fields[0], "the number of rows", 1, max_board_cells);
  const int columns = first.integer(fields[1], "the number of columns", 1, max_board_cells);
  if (std::int64_t{rows} * columns > max_board_cells)
    first.fail("the board has more cells than the limit of {}", with_commas(max_board_cells));
  const auto point_at = [&](int at) {
    return Point{first.integer(fields[at], "a row", 0, rows - 1),
                 first.integer(fields[at + 1], "a column", 0, columns - 1)};
  };

  auto board = std::make_shared<TipOver>(0, columns);  // It grows as rows really come.
  board->start = point_at(2);
  board->target = point_at(4);
  for (; board->rows < rows; ++board->rows) {
    const Line line = lines.expect("a row of heights");
    std::string_view rest = line.text;
    for (int column = 0; column <= columns; ++column) {
      const std::string_view field = take_field(rest);
      if (field.empty() != (column == columns))
        line.fail("a row needs {}, and this line has {}", counted(columns, "height"),
                  field.empty() ? std::to_string(column) : "more");
      if (column < columns)
        board->heights.push_back(line.integer(field, "a height", 0, max_height));
    }
  }
  reading.lines = lines;
  skip_free_text(reading, *board);
  if (board->height(board->start) == 0)
    first.fail("the start is on the floor and must be on a crate");
  if (board->height(board->target) == 0)
    first.fail("the target is on the floor and must be on a crate");
  board->heights[board->index(board->target)] = 1;
  return board;
}

void write_heights(std::string& out, const TipOver& board) {
  // Five rows of six under this line make a square of numbers, which a header tells from others.
  if (board.rows == 5 && board.columns == 6) out += "tipover\n";
  out += fmt::format("{} {} {} {} {} {}\n", board.rows, board.columns, board.start.row,
                     board.start.column, board.target.row, board.target.column);
  for (int cell = 0; cell < std::ssize(board.heights); ++cell) {
    append_number(out, board.heights[cell]);
    out += (cell + 1) % board.columns == 0 ? '\n' : ' ';
  }
}

}  // namespace

const FormatOf<TipOver> heights_format{{.name = "heights",
                                        .kind = "tipover",
                                        .fit = fit_heights,
                                        .read = read_heights,
                                        .has_free_text = true},
                                       write_heights};

}  // namespace puzzlesat::tipover
