// A picture at double scale, under a header "planks" or under "size X Y" and "map".
#include "puzzles/planks/formats.hpp"

#include <unordered_map>

namespace puzzlesat::planks {
namespace {

constexpr std::string_view picture_characters = "*STst-| \t";

bool is_stump(char c) { return c == '*' || to_lower(c) == 's' || to_lower(c) == 't'; }

std::string_view without_padding(std::string_view text) {
  while (!text.empty() && is_separator(text.back())) text.remove_suffix(1);
  return text;
}

// Reads a picture line by line, and follows each plank from the stump where it begins.
class PictureReader {
 public:
  void add_line(const Line& line, std::string_view text, int y) {
    for (int x = 0; x < std::ssize(text); ++x) {
      const char mark = text[x];
      if (mark == ' ') continue;
      if (!contains(picture_characters, mark))
        line.fail("{} is not a stump (*, S, T) or a plank (-, |)", excerpt(text.substr(x)));
      if (is_stump(mark))
        add_stump(line, text, y, x);
      else if (mark == '|')
        continue_downwards(line, y, x);
      else if (x == 0 || x + 1 == std::ssize(text) || !joins(text[x - 1]) || !joins(text[x + 1]))
        line.fail("the plank at character {} does not run from stump to stump", x + 1);
    }
  }

  std::shared_ptr<const Planks> finish(const Line& first) {
    for (const auto& [x, column] : columns_)
      if (column.end > column.stump) refuse_loose_end(column, x);
    if (!start_ || !target_) first.fail("the picture has no {}", start_ ? "target T" : "start S");
    puzzle_.start = *start_;
    puzzle_.target = *target_;
    std::sort(puzzle_.planks.begin(), puzzle_.planks.end());
    return std::make_shared<Planks>(std::move(puzzle_));
  }

 private:
  // The last stump in a column of the picture, and how far down a plank has come from it.
  struct Column {
    int stump;
    int end;
    Line line;
  };

  static bool joins(char c) { return c == '-' || is_stump(c); }

  [[noreturn]] static void refuse_loose_end(const Column& column, int x) {
    column.line.fail("the plank at character {} does not end on a stump", x + 1);
  }

  void add_stump(const Line& line, std::string_view text, int y, int x) {
    if (puzzle_.stumps.empty()) parity_ = {y % 2, x % 2};  // One stray line or space is forgiven.
    if (Point{y % 2, x % 2} != parity_)
      line.fail(
          "the stump at character {} is out of step: stumps stand on every second column of every "
          "second line",
          x + 1);
    const Point here{y / 2, x / 2};
    puzzle_.stumps.push_back(here);
    const char mark = to_lower(text[x]);
    std::optional<Point>& marked = mark == 's' ? start_ : target_;
    if (mark != '*' && marked)
      line.fail("there is a second {}", mark == 's' ? "start S" : "target T");
    if (mark != '*') marked = here;

    if (x > 0 && text[x - 1] == '-') puzzle_.planks.push_back({puzzle_.stumps.end()[-2], here});
    if (const auto above = columns_.find(x);
        above != columns_.end() && above->second.end > above->second.stump) {
      if (above->second.end != y - 1) refuse_loose_end(above->second, x);
      puzzle_.planks.push_back({{above->second.stump / 2, x / 2}, here});
    }
    columns_[x] = {y, y, line};
  }

  void continue_downwards(const Line& line, int y, int x) {
    const auto above = columns_.find(x);
    if (above == columns_.end() || above->second.end != y - 1)
      line.fail("the plank at character {} does not start from a stump", x + 1);
    above->second.end = y;
    above->second.line = line;
  }

  Planks puzzle_;
  Point parity_;
  std::optional<Point> start_;
  std::optional<Point> target_;
  std::unordered_map<int, Column> columns_;
};

std::shared_ptr<const Planks> read_river(Reading& reading) {
  Lines end = reading.lines;
  std::int64_t height = 0;
  std::int64_t width = 0;
  std::optional<Line> tabbed;
  while (const auto line = next_board_line(end)) {
    const std::string_view text = without_padding(line->text);
    width = std::max<std::int64_t>(width, std::ssize(text));
    if (!tabbed && contains(text, '\t')) tabbed = line;
    ++height;
    if ((height + 1) / 2 * ((width + 1) / 2) > max_board_cells && !text.empty())
      line->fail("the board has more cells than the limit of {}", with_commas(max_board_cells));
  }
  const Lines start = std::exchange(reading.lines, end);
  const auto read_at = [&](int tab_width) {
    // What the picture is indented together with its header does not count.
    const auto indent_of = [&](std::string_view text) {
      return expand_tabs(without_padding(text), tab_width).find_first_not_of(' ');
    };
    std::size_t indent = reading.header.empty() ? 0 : indent_of(reading.header);
    for (Lines lines = start; indent > 0;) {
      const auto line = next_board_row(lines);
      if (!line) break;
      indent = std::min(indent, indent_of(line->text));
    }
    PictureReader reader;
    int y = 0;
    for (Lines lines = start; const auto line = next_board_line(lines); ++y)
      reader.add_line(*line, expand_tabs(without_padding(line->text), tab_width).erase(0, indent),
                      y);
    return reader.finish(start.peek_content().value_or(start.here()));
  };
  return tabbed ? read_at_any_tab_width(*tabbed, read_at) : read_at(8);
}

std::shared_ptr<const Puzzle> read_picture(Reading& reading) { return read_river(reading); }

// A river of one row, as in 'S-* T'.
bool is_argument(const std::string& argument) {
  return contains(argument, 'T') && argument.find_first_of("-*") != std::string::npos &&
         argument.find_first_not_of("ST*- ") == std::string::npos;
}

Fit fit_picture(Lines lines) {
  while (const auto line = next_board_row(lines)) {
    const std::string_view row = line->content();
    if (!contains(picture_characters, row[0])) return Fit::no;
    if (row.find_first_of("*Ss") != std::string_view::npos) return Fit::sure;
  }
  return Fit::no;
}

void write_picture(std::string& out, const Planks& puzzle) {
  std::vector<std::string> picture(2 * puzzle.rows() - 1);
  const auto put = [&](int y, int x, char mark) {
    if (std::ssize(picture[y]) <= x) picture[y].resize(x + 1, ' ');
    picture[y][x] = mark;
  };
  for (const auto& [first, second] : puzzle.planks)
    for (int y = 2 * first.row; y <= 2 * second.row; ++y)
      for (int x = 2 * first.column; x <= 2 * second.column; ++x)
        put(y, x, first.row == second.row ? '-' : '|');
  for (const Point stump : puzzle.stumps)
    put(2 * stump.row, 2 * stump.column,
        stump == puzzle.start    ? 'S'
        : stump == puzzle.target ? 'T'
                                 : '*');
  out += join(picture, "\n") + '\n';
}

Fit fit_size_map(Lines lines) {
  const auto line = lines.next_content();
  if (!line || !starts_ignoring_case(line->content(), "size")) return Fit::no;
  const auto map = lines.next_content();
  return map && equals_ignoring_case(map->content(), "map") ? Fit::sure : Fit::no;
}

std::shared_ptr<const Puzzle> read_size_map(Reading& reading) {
  const Line size = reading.lines.expect("the line 'size X Y'");
  const Line map = reading.lines.expect("the line 'map'");
  if (!equals_ignoring_case(map.content(), "map")) map.fail("the line 'map' should come here");
  reading.header = map.text;
  auto river = read_river(reading);
  const auto fields = exact_fields(size, 3, "the line 'size X Y'");
  const int columns = size.integer(fields[1], "the width", 1, max_board_cells);
  const int rows = size.integer(fields[2], "the height", 1, max_board_cells);
  if (std::int64_t{rows} * columns > max_board_cells)
    size.fail("the board has more cells than the limit of {}", with_commas(max_board_cells));

  // Indentation and blank lines move the picture, and only its own extent must fit.
  const auto& puzzle = *river;
  int left = puzzle.columns();
  for (const Point stump : puzzle.stumps) left = std::min(left, stump.column);
  if (puzzle.columns() - left > columns || puzzle.rows() - puzzle.stumps[0].row > rows)
    size.fail("the picture takes {} by {} stump positions, more than this size", puzzle.columns(),
              puzzle.rows());
  return river;
}

void write_size_map(std::string& out, const Planks& puzzle) {
  out += fmt::format("size {} {}\nmap\n", puzzle.columns(), puzzle.rows());
  write_picture(out, puzzle);
}

}  // namespace

const FormatOf<Planks> picture_format{{.name = "planks",
                                       .kind = "planks",
                                       .fit = fit_picture,
                                       .read = read_picture,
                                       .needs_header = true,
                                       .is_argument = is_argument,
                                       .from_fields = from_fields},
                                      write_picture};
const FormatOf<Planks> size_map_format{{"size-map", "planks", fit_size_map, read_size_map},
                                       write_size_map};

}  // namespace puzzlesat::planks
