// Sudoku's own format: Futoshiki's picture of a grid, with lines drawn between the boxes. One
// without signs is read as a table of cells.
#include <algorithm>

#include "puzzles/futoshiki/formats.hpp"
#include "puzzles/futoshiki/grid_picture.hpp"
#include "puzzles/grid/shown_boxes.hpp"
#include "puzzles/grid/table.hpp"
#include "puzzles/sudoku/formats.hpp"

namespace puzzlesat::sudoku {
namespace {

using grid::is_drawn_rule;

std::string in_ascii(std::string_view text) { return expand_tabs(grid::with_plain_lines(text), 8); }

bool is_row(std::string_view text) {
  return text.find_first_not_of("0123456789._<>^vV| ") == std::string_view::npos;
}

struct Drawing {
  futoshiki::Picture picture;          // Without the lines.
  std::vector<std::vector<int>> bars;  // For each row, the columns of the picture that had a |.
  std::vector<int> rules;              // For each rule, the rows above it.
};

// Up to the next wrapping, or to the rule or the blank line after a whole square.
Drawing take_drawing(Lines& lines) {
  Drawing drawing;
  std::size_t widest = 0;  // The most cells that a row can have: one for each digit and dot.
  for (Lines ahead = lines; const auto line = ahead.next_content(); lines = ahead) {
    std::string text = in_ascii(line->text);
    if (is_drawn_rule(text)) {
      drawing.rules.push_back(static_cast<int>(drawing.bars.size()));
      continue;
    }
    const auto cells =
        static_cast<std::size_t>(std::ranges::count_if(text, futoshiki::is_cell_mark));
    const bool is_whole = !drawing.bars.empty() && drawing.bars.size() >= widest;
    if (is_whole || !is_row(text)) break;
    if (drawing.picture.size() > 2 * grid::max_order)
      line->fail("the grid is larger than the largest order, {}", grid::max_order);
    widest = std::max(widest, cells);
    if (cells > 0) drawing.bars.emplace_back();
    for (int at = 0; at < std::ssize(text); ++at)
      if (text[at] == '|' && cells > 0) drawing.bars.back().push_back(at);
    std::ranges::replace(text, '|', ' ');
    drawing.picture.push_back({*line, text});
  }
  return drawing;
}

// The cells of a row that stand before that column of the picture.
int cells_before(std::string_view row, int column, int n) {
  const bool is_one_digit_each = std::ranges::count_if(row, futoshiki::is_cell_mark) == n;
  int cells = 0;
  for (int at = 0; at < column; ++at)
    if (futoshiki::is_cell_mark(row[at]) &&
        (is_one_digit_each || !is_digit(row[at]) || at == 0 || !is_digit(row[at - 1])))
      ++cells;
  return cells;
}

// Nothing if the lines show no boxes.
std::optional<grid::Box> box_in(const Drawing& drawing, int n) {
  std::vector<grid::Dividers> bars;
  for (const auto& [source, row] : drawing.picture) {
    if (std::ranges::none_of(row, futoshiki::is_cell_mark)) continue;
    std::vector<int> places;
    for (const int column : drawing.bars[bars.size()])
      places.push_back(cells_before(row, column, n));
    bars.push_back({source, places});
  }
  const grid::Box box = grid::drawn_box(bars, drawing.rules);
  return box.rows > 0 ? std::optional(box) : std::nullopt;
}

// Whether the first row has a |. A rule may stand above it.
bool has_drawn_lines(Lines lines) {
  const auto may_be_drawn = [](char c) { return contains("|!-=", c) || (c & 0x80) != 0; };
  for (int taken = 0; taken < 2; ++taken) {
    const std::string_view text = lines.next_content().value_or(Line()).content();
    if (std::ranges::none_of(text, may_be_drawn)) return false;
    const std::string plain = in_ascii(text);
    if (!is_drawn_rule(plain)) return contains(plain, '|');
  }
  return false;
}

// The cells, and the boxes if they are drawn.
std::pair<grid::Model, std::optional<grid::Box>> read_drawing(Lines& lines) {
  const Line first = Lines(lines).expect("a grid");
  const Drawing drawing = take_drawing(lines);
  if (drawing.bars.empty()) first.fail("a grid should come here");
  grid::Model model = futoshiki::read_marked_grid(drawing.picture, /*aligned=*/false);
  const std::optional<grid::Box> box = box_in(drawing, model.order);
  return {std::move(model), box};
}

Fit fit_boxed(Lines lines) {
  if (!has_drawn_lines(lines)) return Fit::no;
  // Bars between all cells are no Adjacent's, which cannot have so many.
  Lines ahead = lines;
  if (const auto table = grid::take_table(ahead)) return table->fault ? Fit::likely : Fit::sure;
  try {
    if (take_drawing(ahead).bars.empty()) return Fit::no;
    return read_drawing(lines).second ? Fit::sure : Fit::no;
  } catch (const InputError&) {
    return Fit::likely;
  }
}

std::shared_ptr<const Puzzle> read_boxed(Reading& reading) {
  if (Lines ahead = reading.lines; grid::take_table(ahead))
    return futoshiki::grid_format.read(reading);
  const Line first = Lines(reading.lines).expect("a grid");
  auto [model, box] = read_drawing(reading.lines);
  const int n = model.order;
  if (!box) box = reading.answer_size > 0 ? grid::Box{1, n} : usual_box(n);
  if (!box)
    first.fail("a Sudoku cannot be of order {}, as no boxes but rows and columns tile it", n);
  return std::make_shared<Sudoku>(std::move(model), *box);
}

// Futoshiki's picture, with a | put in after each box and a rule after each band of boxes. Without
// signs, the room for them is left out.
void write_boxed(std::string& out, const Sudoku& puzzle) {
  const futoshiki::SignLayout signs = futoshiki::lay_out_signs(puzzle, "grid");
  if (!can_be_drawn(puzzle))
    fail("the grid format cannot draw boxes of {} × {}; the json format can express them",
         puzzle.box.rows, puzzle.box.columns);
  const int n = puzzle.order;
  const std::size_t pitch = std::to_string(n).size() + 3;
  const std::size_t kept = puzzle.signs.empty() ? pitch - 2 : pitch;
  const auto parted = [&](std::string line, std::string_view divider) {
    line.resize(n * pitch, ' ');
    std::string text;
    for (int column = 0; column < n; ++column) {
      if (column > 0 && column % puzzle.box.columns == 0) text += divider;
      text += line.substr(column * pitch, column + 1 < n ? kept : pitch - 3);
    }
    return text.substr(0, text.find_last_not_of(' ') + 1) + '\n';
  };
  const std::vector<std::string> picture = split(futoshiki::picture_text(puzzle, signs), '\n');
  for (int index = 0; index < 2 * n - 1; ++index) {
    const bool has_cells = index % 2 == 0;
    if (has_cells || !puzzle.signs.empty()) out += parted(picture[index], has_cells ? "| " : "  ");
    if (!has_cells && (index + 1) / 2 % puzzle.box.rows == 0)
      out += parted(std::string(n * pitch, '-'), "+-");
  }
}

}  // namespace

bool can_be_drawn(const Sudoku& puzzle) {
  const bool is_proper = puzzle.box.rows > 1 && puzzle.box.columns > 1;
  return (is_proper || puzzle.order == 1) && futoshiki::fits_grid(puzzle);
}

const FormatOf<Sudoku> grid_format{{.name = "grid",
                                    .kind = "sudoku",
                                    .fit = fit_boxed,
                                    .read = read_boxed,
                                    .needs_header = true,
                                    .is_variant = true,
                                    .from_fields = from_fields,
                                    .borrowing = &from_futoshiki},
                                   write_boxed};

}  // namespace puzzlesat::sudoku
