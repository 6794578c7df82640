// The order, then two lists, each after its length: the givens as "r c v", and the signs as
// "r1 c1 r2 c2" with the greater cell first.
#include "puzzles/futoshiki/formats.hpp"

namespace puzzlesat::futoshiki {
namespace {

constexpr int longest_list = 20'000'000;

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
void read_list(Lines& lines, const std::string& noun, int width, ReadRow read_row) {
  const std::string what = "the number of " + noun + 's';
  const Line heading = lines.expect(what);
  const int length = heading.integer(heading.content(), what, 0, longest_list);
  for (int row = 0; row < length; ++row) {
    const Line line = lines.expect("a " + noun);
    read_row(line, exact_fields(line, width, "a " + noun));
  }
  if (const auto extra = lines.peek_content();
      extra && is_digit(extra->content()[0]) && std::ssize(fields_of(extra->text)) == width)
    extra->fail("there are more {}s than the {} announced on line {}", noun, length,
                heading.number);
}

std::shared_ptr<const Puzzle> read_counted(Reading& reading) {
  Lines lines = reading.lines;
  const Line first = lines.expect("the order");
  const int n = read_order(first, first.content());
  auto puzzle = std::make_shared<Futoshiki>(n);
  read_list(lines, "given", 3, [&](const Line& line, const std::vector<std::string_view>& fields) {
    const int cell = read_cell(line, fields[0], fields[1], n);
    const int value = read_given(line, fields[2], n);
    if (puzzle->givens[cell] != 0 && puzzle->givens[cell] != value)
      line.fail("{} is given two values", puzzle->cell_name(cell));
    puzzle->givens[cell] = value;
  });
  read_list(lines, "sign", 4, [&](const Line& line, const std::vector<std::string_view>& fields) {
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

}  // namespace

const FormatOf<Futoshiki> counted_format{{"counted", "futoshiki", fit_counted, read_counted},
                                         write_counted};

}  // namespace puzzlesat::futoshiki
