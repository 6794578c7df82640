// The project's own format: a picture of the grid.
#include <climits>

#include "puzzles/futoshiki/formats.hpp"
#include "puzzles/futoshiki/grid_picture.hpp"
#include "puzzles/grid/table.hpp"

namespace puzzlesat::futoshiki {
namespace {

constexpr std::size_t longest_line = 4000;
constexpr std::string_view grid_characters = "0123456789._<>^vV \t,;\"";

bool has_cells(const Line& line) {
  return line.text.find_first_not_of("^vV \t,;\"|") != std::string_view::npos;
}

// A row of a Markdown table stands between bars, and the first has a rule under it.
bool is_table_row(const Line& line) {
  return line.content().size() > 2 && line.content().starts_with('|') &&
         line.content().ends_with('|');
}

bool is_table_rule(const Line& line) {
  return is_table_row(line) && contains(line.text, '-') &&
         line.text.find_first_not_of("|-: \t") == std::string_view::npos;
}

// The lines up to the next wrapping. Of a long run of blank lines only the first are kept.
std::vector<Line> take_lines(Lines& lines, int most_rows) {
  int rows = 0;
  std::vector<Line> taken;
  int written = 0;
  int blank_run = 0;
  for (Lines before = lines; const auto line = next_board_line(lines); before = lines) {
    if (is_table_rule(*line)) continue;
    // Only the next puzzle can have an x for a blank.
    if (blank_run > 0 && written > 0 && contains(line->text, 'x') &&
        sign_list_format.fit(before) == Fit::sure) {
      lines = before;
      break;
    }
    blank_run = line->is_blank() ? blank_run + 1 : 0;
    if (blank_run == 0) ++written;
    if (line->text.size() > longest_line || written > 2 * max_order)
      line->fail("the grid is larger than the largest order, {}", max_order);
    if (const std::size_t at = line->text.find_first_not_of(std::string(grid_characters) +
                                                            (is_table_row(*line) ? "|" : ""));
        at != std::string_view::npos)
      line->fail("{} is not a value, a blank or a sign", excerpt(line->text.substr(at)));
    if (blank_run <= 2 * max_order) taken.push_back(*line);
    if (has_cells(*line)) ++rows;
    if (rows == most_rows) break;
  }
  if (written == 0) lines.here().fail("a grid should come here");
  return taken;
}

// With tabs between the fields, whatever parts them in the file.
std::string tabbed(const Line& line) {
  std::string text(line.text);
  if (is_table_row(line)) {
    text = line.content().substr(1, line.content().size() - 2);
    std::erase_if(text, is_space);
  }
  std::erase(text, '"');
  std::ranges::replace_if(
      text, [](char c) { return contains(",;|", c); }, '\t');
  return text;
}

// A spreadsheet's separators line the fields up as tabs do.
Picture picture_of(const std::vector<Line>& lines, int tab_width) {
  Picture picture;
  for (const Line& line : lines) picture.push_back({line, expand_tabs(tabbed(line), tab_width)});
  return picture;
}

bool has_second_field(const Line& line) {
  const std::size_t delimiter = line.text.find_first_of(",;|");
  return delimiter != std::string_view::npos &&
         !trim(line.text.substr(delimiter), is_separator).empty();
}

// One character for each field of a spreadsheet; nothing if a field has more.
std::optional<Picture> picture_of_fields(const std::vector<Line>& lines) {
  Picture picture;
  for (const Line& line : lines) {
    std::string text = line.text.empty() ? "" : " ";
    for (const char c : tabbed(line)) {
      if (c == '\t') text += ' ';
      if (is_space(c)) continue;
      if (text.back() != ' ') return std::nullopt;
      text.back() = c;
    }
    picture.push_back({line, text});
  }
  return picture;
}

// Cells that are copied from a spreadsheet have tabs between them, and no spaces.
bool is_pasted_sheet(const std::vector<Line>& lines) {
  const auto has_space = [](const Line& line) {
    return contains(trim(line.text, [](char c) { return c == ' '; }), ' ');
  };
  const auto has_written_blank = [](const Line& line) {
    return line.text.find_first_of("0._") != std::string_view::npos;
  };
  return std::ranges::none_of(lines, has_space) && std::ranges::none_of(lines, has_written_blank) &&
         picture_of_fields(lines);
}

// Empty fields are blanks only where signs show that the cells are in every second field.
Futoshiki read_sheet(const Lines& start, const std::vector<Line>& lines, Reading& reading) {
  const auto has_sign = [](const Line& line) {
    return line.text.find_first_of("<>^vV") != std::string_view::npos;
  };
  if (std::ranges::any_of(lines, has_sign)) {
    const auto picture = picture_of_fields(lines);
    if (picture && has_space_blanks(*picture))
      return read_spaced_grid(*picture, reading, /*is_sheet=*/true);
  } else {
    refuse_empty_cells(start);
  }
  return read_marked_grid(picture_of(lines, 8), /*aligned=*/true);
}

std::shared_ptr<const Futoshiki> read_picture(Reading& reading, int most_rows = INT_MAX) {
  Lines after = reading.lines;
  const std::vector<Line> lines = take_lines(after, most_rows);
  const Lines start = std::exchange(reading.lines, after);
  const auto read_at = [&](int tab_width, bool aligned) {
    const Picture picture = picture_of(lines, tab_width);
    return std::make_shared<Futoshiki>(has_space_blanks(picture)
                                           ? read_spaced_grid(picture, reading, /*is_sheet=*/false)
                                           : read_marked_grid(picture, aligned));
  };
  const auto line_with = [&](std::string_view characters) {
    return std::ranges::find_if(lines, [&](const Line& line) {
      return !line.is_blank() && line.text.find_first_of(characters) != std::string_view::npos;
    });
  };
  if (std::ranges::any_of(lines, has_second_field))
    return std::make_shared<Futoshiki>(read_sheet(start, lines, reading));
  if (line_with(",;") != lines.end()) return read_at(8, true);
  if (line_with("\t") == lines.end()) return read_at(8, false);
  if (is_pasted_sheet(lines)) return std::make_shared<Futoshiki>(read_sheet(start, lines, reading));
  return read_at_any_tab_width(*line_with("\t"),
                               [&](int tab_width) { return read_at(tab_width, true); });
}

// The picture at `start`, if it is whole and of that order.
std::shared_ptr<const Futoshiki> try_picture(Reading& reading, const Lines& start, int order,
                                             int most_rows) {
  Reading trial = reading;
  trial.lines = start;
  trial.on_note = {};
  try {
    auto puzzle = read_picture(trial, most_rows);
    if (puzzle->order != order) return nullptr;
    reading.lines = trial.lines;
    reading.edges = trial.edges;
    return puzzle;
  } catch (const InputError&) {
    return nullptr;
  }
}

// Under a line with the order, each row writes all its cells. In a picture whose blanks are spaces,
// that line would be the first row.
bool has_full_rows(Lines lines, std::int64_t order) {
  const auto row = next_board_row(lines);
  return row && order > 1 && std::ranges::count_if(row->text, is_cell_mark) >= order;
}

std::shared_ptr<const Futoshiki> read_grid(Reading& reading) {
  Lines after_order = reading.lines;
  const std::int64_t order = take_lone_number(after_order).value_or(0);
  const bool may_state_order = order <= max_order && has_full_rows(after_order, order);
  std::shared_ptr<const Futoshiki> puzzle;
  if (may_state_order) puzzle = try_picture(reading, after_order, static_cast<int>(order), INT_MAX);
  // Answers may follow each other with nothing between them.
  if (!puzzle && reading.answer_size > 0)
    puzzle = try_picture(reading, reading.lines, reading.answer_size, reading.answer_size);
  return puzzle ? puzzle : read_picture(reading);
}

// A spreadsheet saves no empty rows or columns at its end, and does save those before its start.
// A sheet of nine by nine with no such margin is surely that.
Edges edges_of_sheet(const grid::Model& model) {
  bool has_margin = true;
  for (int at = 0; at < model.order; ++at)
    has_margin = has_margin && model.givens[at] == 0 && model.givens[at * model.order] == 0;
  return model.order == 9 && !has_margin ? Edges::sure : Edges::if_unique;
}

std::shared_ptr<const Puzzle> from_table(const grid::CellTable& table, Reading& reading) {
  if (!table.doubt.empty() && reading.answer_size == 0) reading.start.fail("{}", table.doubt);
  if (table.counts_from_zero) reading.note(reading.start, "read with 0 standing for 1, and so on");
  if (table.has_drawn_boxes) reading.notation = Notation::drawn_boxes;
  if (table.has_empty_fields) reading.edges = edges_of_sheet(table.model);
  reading.shown_box = table.model.box;
  auto puzzle = std::make_shared<Futoshiki>(table.model.order);
  puzzle->givens = table.model.givens;
  return puzzle;
}

// What is a near miss as a table may still be a picture whose blanks are spaces.
std::shared_ptr<const Puzzle> read_as_grid(Reading& reading) {
  reading.notation = Notation::plain;
  Lines after_table = reading.lines;
  const std::optional<grid::CellTable> table =
      grid::take_table(after_table, reading.answer_size > 0);
  if (!table) return read_grid(reading);
  try {
    if (table->fault) return read_grid(reading);
  } catch (const InputError&) {
    reading.lines = after_table;
    std::rethrow_exception(table->fault);
  }
  reading.lines = after_table;
  return from_table(*table, reading);
}

// A row or a column is a box too, if a thin one.
bool has_repeats(const grid::Model& puzzle) {
  return clashes_in(puzzle, {1, puzzle.order}) > 0 || clashes_in(puzzle, {puzzle.order, 1}) > 0;
}

// A square of bare numbers that clash with each other may well be something else.
Fit fit_as_grid(Lines lines) {
  const auto first = lines.peek_content();
  if (!first) return Fit::no;
  Lines ahead = lines;
  const std::optional<grid::CellTable> table = grid::take_table(ahead);
  if (table && !table->fault)
    return is_digit(first->content()[0]) && has_repeats(table->model) ? Fit::likely : Fit::sure;
  if (is_wrapping(first->content())) return Fit::no;
  if (!table && !contains(grid_characters, first->content()[0]) && !is_table_row(*first))
    return Fit::no;
  try {
    Reading trial{lines, {}};
    const auto puzzle = read_grid(trial);
    return puzzle->signs.empty() && has_repeats(*puzzle) ? Fit::likely : Fit::sure;
  } catch (const InputError&) {
    return Fit::likely;
  }
}

// A whole Sudoku on one line.
bool is_grid_argument(const std::string& argument) {
  constexpr std::size_t fewest_cells = 16;
  return argument.size() >= fewest_cells && fits_as_argument<fit_as_grid>(argument);
}

void write_as_grid(std::string& out, const Futoshiki& puzzle) {
  out += picture_text(puzzle, lay_out_signs(puzzle, "grid"));
}

}  // namespace

std::string picture_text(const grid::Model& puzzle, const SignLayout& marks) {
  const int n = puzzle.order;
  const auto width = static_cast<int>(std::to_string(n).size());
  std::string out;
  const auto end_line = [&](std::string& line) {
    line.erase(line.find_last_not_of(' ') + 1);
    out.append(line).push_back('\n');
  };
  for (int row = 0; row < n; ++row) {
    std::string cells;
    std::string below;
    for (int cell = row * n; cell < (row + 1) * n; ++cell) {
      const int given = puzzle.givens[cell];
      const char mark = marks.below[cell];
      cells += fmt::format("{:>{}} {} ", given == 0 ? "." : std::to_string(given), width,
                           marks.right[cell]);
      below += fmt::format("{:>{}}   ", mark == '<' ? '^' : mark == '>' ? 'v' : mark, width);
    }
    end_line(cells);
    if (row + 1 < n) end_line(below);
  }
  return out;
}

const FormatOf<Futoshiki> grid_format{{.name = "grid",
                                       .kind = "futoshiki",
                                       .fit = fit_as_grid,
                                       .read = read_as_grid,
                                       .needs_header = true,
                                       .is_argument = is_grid_argument,
                                       .from_fields = from_fields},
                                      write_as_grid};

}  // namespace puzzlesat::futoshiki
