// The givens, then a list of pairs of cells, the smaller first. The cells need not be neighbours.
#include "puzzles/futoshiki/formats.hpp"

namespace puzzlesat::futoshiki {
namespace {

constexpr int letters = 26;
constexpr int most_pairs = 20'000'000;  // More than there are pairs of cells.

// Whether a whole puzzle of the right shape comes next.
bool has_shape_of_pairs(Lines lines) {
  const auto fields = fields_of(lines.next_content().value_or(Line()).text);
  const std::int64_t order =
      fields.size() == 2 && to_integer(fields[1]) ? to_integer(fields[0]).value_or(0) : 0;
  if (order < 1 || order > max_order ||
      !skip_rows_of_width(lines, static_cast<int>(order), static_cast<int>(order)))
    return false;
  return skip_rows_of_width(
      lines,
      static_cast<int>(std::clamp<std::int64_t>(to_integer(fields[1]).value_or(0), 0, most_pairs)),
      4);
}

// The line with the number of puzzles may be missing.
Fit fit_pairs(Lines lines) {
  if (has_shape_of_pairs(lines)) return Fit::sure;
  const bool has_count = take_lone_number(lines).has_value();
  const auto sizes = has_count ? lines.next_content() : std::nullopt;
  const auto fields = sizes ? fields_of(sizes->text) : std::vector<std::string_view>();
  const auto order =
      fields.size() == 2 && to_integer(fields[1]) ? to_integer(fields[0]) : std::nullopt;
  if (!order) return Fit::no;
  const int n = static_cast<int>(std::clamp<std::int64_t>(*order, 0, max_order + 1));
  return n > 0 && skip_rows_of_width(lines, n, n) ? Fit::sure : Fit::likely;
}

std::shared_ptr<const Puzzle> read_one_of_pairs(Lines& lines, int still_announced) {
  const Line sizes = lines.expect(
      fmt::format("{} of those announced", counted(still_announced + 1, "more puzzle")));
  const auto fields = exact_fields(sizes, 2, "the line with the order and the number of signs");
  const int n = read_order(sizes, fields[0]);
  const int sign_count = sizes.integer(fields[1], "the number of signs", 0, most_pairs);

  auto puzzle = std::make_shared<Futoshiki>(n);
  read_givens(lines, *puzzle);
  for (int sign = 0; sign < sign_count; ++sign) {
    const Line line = lines.expect("a sign");
    const auto numbers = exact_fields(line, 4, "a sign");
    const int smaller = read_cell(line, numbers[0], numbers[1], n);
    add_pair(*puzzle, line, smaller, read_cell(line, numbers[2], numbers[3], n));
  }
  if (const auto extra = lines.peek_content();
      extra && is_digit(extra->content()[0]) && fields_of(extra->text).size() == 4)
    extra->fail("there are more signs than the {} announced on line {}", sign_count, sizes.number);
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
  write_givens(out, puzzle, ' ');
  for (const auto [smaller, greater] : signs)
    out += fmt::format("{}\n", fmt::join(grid::row_for(smaller, greater, n), " "));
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
  write_givens(out, puzzle, ';');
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
const FormatOf<Futoshiki> start_rel_format{
    {"start-rel", "futoshiki", fit_start_rel, read_start_rel}, write_start_rel};

}  // namespace puzzlesat::futoshiki
