// The project's own format: a picture of the grid.
#include <set>

#include "puzzles/futoshiki/formats.hpp"
#include "puzzles/futoshiki/grid_picture.hpp"

namespace puzzlesat::futoshiki {
namespace {

constexpr std::size_t longest_line = 4000;
constexpr std::string_view grid_characters = "0123456789._<>^vV \t,;\"";

// The lines up to the next wrapping. Of a long run of blank lines only the first are kept.
std::vector<Line> take_lines(Lines& lines) {
  std::vector<Line> taken;
  int written = 0;
  int blank_run = 0;
  while (const auto line = next_board_line(lines)) {
    blank_run = line->is_blank() ? blank_run + 1 : 0;
    if (line->text.size() > longest_line || (blank_run == 0 && ++written > 2 * max_order))
      line->fail("the grid is larger than the largest order, {}", max_order);
    if (const std::size_t at = line->text.find_first_not_of(grid_characters);
        at != std::string_view::npos)
      line->fail("{} is not a value, a blank or a sign", excerpt(line->text.substr(at)));
    if (blank_run <= 2 * max_order) taken.push_back(*line);
  }
  if (written == 0) lines.here().fail("a grid should come here");
  return taken;
}

// A spreadsheet's separators line the fields up as tabs do.
Picture picture_of(const std::vector<Line>& lines, int tab_width) {
  Picture picture;
  for (const Line& line : lines) {
    std::string text(line.text);
    std::erase(text, '"');
    std::replace_if(
        text.begin(), text.end(), [](char c) { return c == ',' || c == ';'; }, '\t');
    picture.push_back({line, expand_tabs(text, tab_width)});
  }
  return picture;
}

bool has_second_field(const Line& line) {
  const std::size_t delimiter = line.text.find_first_of(",;");
  return delimiter != std::string_view::npos &&
         !trim(line.text.substr(delimiter), is_separator).empty();
}

// One character for each field of a spreadsheet; nothing if a field has more.
std::optional<Picture> picture_of_fields(const std::vector<Line>& lines) {
  Picture picture;
  for (const Line& line : lines) {
    std::string text = line.text.empty() ? "" : " ";
    for (const char c : line.text) {
      if (c == ',' || c == ';')
        text += ' ';
      else if (!is_separator(c) && std::exchange(text.back(), c) != ' ')
        return std::nullopt;
    }
    picture.push_back({line, text});
  }
  return picture;
}

// Empty fields are blanks only where signs show that the cells are in every second field.
Futoshiki read_sheet(const Lines& start, const std::vector<Line>& lines, const Reading& reading) {
  const auto has_sign = [](const Line& line) {
    return line.text.find_first_of("<>^vV") != std::string_view::npos;
  };
  if (std::any_of(lines.begin(), lines.end(), has_sign)) {
    const auto picture = picture_of_fields(lines);
    if (picture && has_space_blanks(*picture)) return read_spaced_grid(*picture, reading);
  } else {
    refuse_empty_cells(start);
  }
  return read_marked_grid(picture_of(lines, 8), /*aligned=*/true);
}

std::shared_ptr<const Puzzle> read(Reading& reading) {
  Lines after = reading.lines;
  const std::vector<Line> lines = take_lines(after);
  const Lines start = std::exchange(reading.lines, after);
  const auto read_at = [&](int tab_width, bool aligned) {
    const Picture picture = picture_of(lines, tab_width);
    return std::make_shared<Futoshiki>(has_space_blanks(picture)
                                           ? read_spaced_grid(picture, reading)
                                           : read_marked_grid(picture, aligned));
  };
  const auto line_with = [&](std::string_view characters) {
    return std::find_if(lines.begin(), lines.end(), [&](const Line& line) {
      return !line.is_blank() && line.text.find_first_of(characters) != std::string_view::npos;
    });
  };
  if (std::any_of(lines.begin(), lines.end(), has_second_field))
    return std::make_shared<Futoshiki>(read_sheet(start, lines, reading));
  if (line_with(",;") != lines.end()) return read_at(8, true);
  if (line_with("\t") == lines.end()) return read_at(8, false);
  return read_at_any_tab_width(*line_with("\t"),
                               [&](int tab_width) { return read_at(tab_width, true); });
}

bool has_repeats(const Futoshiki& puzzle) {
  std::set<std::pair<int, int>> seen;
  const int n = puzzle.order;
  for (int cell = 0; cell < n * n; ++cell)
    for (const int line : {cell / n, n + cell % n})
      if (puzzle.givens[cell] != 0 && !seen.emplace(line, puzzle.givens[cell]).second) return true;
  return false;
}

// Nothing but numbers could also be a TipOver board in the heights format, which gets its turn
// unless they make a sensible Futoshiki.
Fit fit(Lines lines) {
  const auto first = lines.peek_content();
  if (!first || !contains(grid_characters, first->content()[0]) || is_wrapping(first->content()))
    return Fit::no;
  try {
    Reading trial{lines, {}};
    const auto puzzle = std::static_pointer_cast<const Futoshiki>(read(trial));
    return puzzle->signs.empty() && has_repeats(*puzzle) ? Fit::likely : Fit::sure;
  } catch (const InputError&) {
    return Fit::likely;
  }
}

void write(std::string& out, const Puzzle& any) {
  const auto& puzzle = static_cast<const Futoshiki&>(any);
  const int n = puzzle.order;
  const int width = n < 10 ? 1 : 2;
  const SignLayout signs = lay_out_signs(puzzle, "grid");
  const auto end_line = [&](std::string& line) {
    line.erase(line.find_last_not_of(' ') + 1);
    out.append(line).push_back('\n');
  };
  for (int row = 0; row < n; ++row) {
    std::string cells;
    std::string below;
    for (int cell = row * n; cell < (row + 1) * n; ++cell) {
      const int given = puzzle.givens[cell];
      const char sign = signs.below[cell];
      cells += fmt::format("{:>{}} {} ", given == 0 ? "." : std::to_string(given), width,
                           signs.right[cell]);
      below += fmt::format("{:>{}}   ", sign == '<' ? '^' : sign == '>' ? 'v' : ' ', width);
    }
    end_line(cells);
    if (row + 1 < n) end_line(below);
  }
}

}  // namespace

const Format grid_format{.name = "grid",
                         .kind = "futoshiki",
                         .fit = fit,
                         .read = read,
                         .write = write,
                         .needs_header = true};

}  // namespace puzzlesat::futoshiki
