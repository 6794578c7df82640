// The givens, then the signs as a list of pairs of cells. The cells need not be neighbours.
#include "puzzles/futoshiki/formats.hpp"

namespace puzzlesat::futoshiki {
namespace {

constexpr int letters = 26;
constexpr int longest_list = 20'000'000;  // More than there are pairs of cells.

// Reads the rows that the heading announces.
template <class ReadRow>
void read_list(Lines& lines, const Line& heading, int length, const std::string& noun, int width,
               ReadRow read_row) {
  for (int row = 0; row < length; ++row) {
    const Line line = lines.expect("a " + noun);
    read_row(line, exact_fields(line, width, "a " + noun));
  }
  if (const auto extra = lines.peek_content();
      extra && is_digit(extra->content()[0]) && std::ssize(fields_of(extra->text)) == width)
    extra->fail("there are more {}s than the {} announced on line {}", noun, length,
                heading.number);
}

// The order and the number of signs, cut down to what can be read.
std::optional<std::pair<int, int>> take_sizes(Lines& lines) {
  const auto fields = fields_of(lines.next_content().value_or(Line()).text);
  const auto order = fields.size() == 2 ? to_integer(fields[0]) : std::nullopt;
  const auto signs = fields.size() == 2 ? to_integer(fields[1]) : std::nullopt;
  if (!order || !signs) return std::nullopt;
  return std::pair<int, int>(std::clamp<std::int64_t>(*order, 0, max_order + 1),
                             std::clamp<std::int64_t>(*signs, 0, longest_list));
}

// Whether a whole puzzle of the right shape comes next.
bool has_shape_of_pairs(Lines lines) {
  const auto [n, signs] = take_sizes(lines).value_or(std::pair(0, 0));
  return n > 0 && n <= max_order && skip_rows_of_width(lines, n, n) &&
         skip_rows_of_width(lines, signs, 4);
}

// The line with the number of puzzles may be missing.
Fit fit_pairs(Lines lines) {
  if (has_shape_of_pairs(lines)) return Fit::sure;
  const bool has_count = take_lone_number(lines).has_value();
  const auto sizes = has_count ? take_sizes(lines) : std::nullopt;
  if (!sizes) return Fit::no;
  const int n = sizes->first;
  return n > 0 && skip_rows_of_width(lines, n, n) ? Fit::sure : Fit::likely;
}

// Each sign has its smaller cell first.
std::shared_ptr<const Puzzle> read_one_of_pairs(Lines& lines, int still_announced) {
  const Line sizes = lines.expect(
      fmt::format("{} of those announced", counted(still_announced + 1, "more puzzle")));
  const auto fields = exact_fields(sizes, 2, "the line with the order and the number of signs");
  const int n = read_order(sizes, fields[0]);
  const int sign_count = sizes.integer(fields[1], "the number of signs", 0, longest_list);

  auto puzzle = std::make_shared<Futoshiki>(n);
  read_givens(lines, *puzzle);
  read_list(lines, sizes, sign_count, "sign", 4, [&](const Line& line, const auto& numbers) {
    const int smaller = read_cell(line, numbers[0], numbers[1], n);
    add_pair(*puzzle, line, smaller, read_cell(line, numbers[2], numbers[3], n));
  });
  return puzzle;
}

std::shared_ptr<const Puzzle> read_pairs(Reading& reading) {
  Lines lines = reading.lines;
  if (reading.announced == 0 && fields_of(Lines(lines).expect("the order").text).size() == 2)
    reading.announced = 1;
  if (reading.announced == 0) {
    const Line count = lines.expect("the number of puzzles");
    reading.announced = count.integer(count.content(), "the number of puzzles", 1, 1'000'000'000);
  }
  Lines resumed = lines;
  try {
    --reading.announced;
    auto puzzle = read_one_of_pairs(lines, reading.announced);
    reading.lines = lines;
    return puzzle;
  } catch (const InputError&) {
    // One bad puzzle must not cost those that follow.
    while (reading.announced > 0 && next_board_row(resumed))
      if (has_shape_of_pairs(resumed)) {
        reading.lines = resumed;
        break;
      }
    throw;
  }
}

void write_pairs(std::string& out, const Futoshiki& puzzle) {
  const int n = puzzle.order;
  const std::vector<Sign> signs = sorted_signs(puzzle);
  out += fmt::format("{} {}\n", n, signs.size());
  write_rows(out, puzzle.givens, n, ' ');
  for (const auto [smaller, greater] : signs)
    out += fmt::format("{}\n", fmt::join(grid::row_for(smaller, greater, n), " "));
}

// Whether a length comes next, and that many rows.
bool skip_list(Lines& lines, int width) {
  const auto length = take_lone_number(lines);
  return length && *length >= 0 && *length <= longest_list &&
         skip_rows_of_width(lines, static_cast<int>(*length), width);
}

Fit fit_counted(Lines lines) {
  const auto order = take_lone_number(lines);
  Lines ahead = lines;
  if (!order || *order < 1 || !take_lone_number(ahead)) return Fit::no;
  if (skip_list(lines, 3) && skip_list(lines, 4)) return Fit::sure;
  return skip_rows_of_width(ahead, 1, 3) ? Fit::likely : Fit::no;
}

template <class ReadRow>
void read_counted_list(Lines& lines, const std::string& noun, int width, ReadRow read_row) {
  const std::string what = "the number of " + noun + 's';
  const Line heading = lines.expect(what);
  const int length = heading.integer(heading.content(), what, 0, longest_list);
  read_list(lines, heading, length, noun, width, read_row);
}

// The order, then two lists, each after its length: the givens as "r c v", and the signs as
// "r1 c1 r2 c2" with the greater cell first.
std::shared_ptr<const Puzzle> read_counted(Reading& reading) {
  Lines lines = reading.lines;
  const Line first = lines.expect("the order");
  const int n = read_order(first, first.content());
  auto puzzle = std::make_shared<Futoshiki>(n);
  read_counted_list(lines, "given", 3, [&](const Line& line, const auto& fields) {
    const int cell = read_cell(line, fields[0], fields[1], n);
    const int value = read_given(line, fields[2], n);
    if (puzzle->givens[cell] != 0 && puzzle->givens[cell] != value)
      line.fail("{} is given two values", puzzle->cell_name(cell));
    puzzle->givens[cell] = value;
  });
  read_counted_list(lines, "sign", 4, [&](const Line& line, const auto& fields) {
    const int greater = read_cell(line, fields[0], fields[1], n);
    add_pair(*puzzle, line, read_cell(line, fields[2], fields[3], n), greater);
  });
  reading.lines = lines;
  return puzzle;
}

void write_counted(std::string& out, const Futoshiki& puzzle) {
  const int n = puzzle.order;
  out += fmt::format("{}\n{}\n", n, n * n - std::ranges::count(puzzle.givens, 0));
  for (int cell = 0; cell < n * n; ++cell)
    if (puzzle.givens[cell] != 0)
      out += fmt::format("{} {} {}\n", cell / n + 1, cell % n + 1, puzzle.givens[cell]);
  const std::vector<Sign> signs = sorted_signs(puzzle);
  out += fmt::format("{}\n", signs.size());
  for (const auto [smaller, greater] : signs)
    out += fmt::format("{}\n", fmt::join(grid::row_for(greater, smaller, n), " "));
}

bool is_keyword(const Line& line, std::string_view keyword) {
  return equals_ignoring_case(trim(line.content(), [](char c) { return c == ':' || is_space(c); }),
                              keyword);
}

void expect_keyword(Lines& lines, std::string_view keyword, std::string_view spelling) {
  const Line line = lines.expect(spelling);
  if (!is_keyword(line, keyword))
    line.fail("{} should come here, not {}", spelling, excerpt(line.content()));
}

Fit fit_start_rel(Lines lines) {
  if (!take_lone_number(lines)) return Fit::no;
  const auto line = lines.next_content();
  return line && is_keyword(*line, "start") ? Fit::sure : Fit::no;
}

int read_named_cell(const Line& line, std::string_view name, int n) {
  const int row = to_lower(name[0]) - 'a';
  const auto column = to_integer(name.substr(1));
  if (row < 0 || row >= std::min(n, letters) || !column || *column < 1 || *column > n)
    line.fail("{} is not a cell of this grid, as A1 is", excerpt(name));
  return row * n + static_cast<int>(*column) - 1;
}

std::shared_ptr<const Puzzle> read_start_rel(Reading& reading) {
  Lines lines = reading.lines;
  const Line first = lines.expect("the order");
  auto puzzle = std::make_shared<Futoshiki>(read_order(first, first.content()));
  expect_keyword(lines, "start", "START:");
  read_givens(lines, *puzzle);
  expect_keyword(lines, "rel", "REL:");
  for (Lines ahead = lines; const auto line = next_board_row(ahead); lines = ahead) {
    if (fit_start_rel(lines) == Fit::sure) break;
    const auto names = exact_fields(*line, 2, "a relation such as A2;A1");
    add_pair(*puzzle, *line, read_named_cell(*line, names[0], puzzle->order),
             read_named_cell(*line, names[1], puzzle->order));
  }
  reading.lines = lines;
  return puzzle;
}

void write_start_rel(std::string& out, const Futoshiki& puzzle) {
  const int n = puzzle.order;
  const auto name = [&](int cell) {
    if (cell / n >= letters)
      fail("the start-rel format names rows by letter and cannot express a sign in row {}",
           cell / n + 1);
    return fmt::format("{:c}{}", 'A' + cell / n, cell % n + 1);
  };
  out += fmt::format("{}\nSTART:\n", n);
  write_rows(out, puzzle.givens, n, ';');
  out += "REL:\n";
  for (const auto [smaller, greater] : sorted_signs(puzzle))
    out += name(smaller) + ';' + name(greater) + '\n';
}

}  // namespace

const FormatOf<Futoshiki> pairs_format{{.name = "pairs",
                                        .kind = "futoshiki",
                                        .fit = fit_pairs,
                                        .read = read_pairs,
                                        .starts_with_count = true},
                                       write_pairs};
const FormatOf<Futoshiki> counted_format{{"counted", "futoshiki", fit_counted, read_counted},
                                         write_counted};
const FormatOf<Futoshiki> start_rel_format{
    {"start-rel", "futoshiki", fit_start_rel, read_start_rel}, write_start_rel};

}  // namespace puzzlesat::futoshiki
