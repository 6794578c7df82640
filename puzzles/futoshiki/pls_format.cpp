// A partial Latin square, as in Gomes's benchmarks: "order N", then values from 0 and -1 for a
// blank.
#include "puzzles/futoshiki/formats.hpp"

namespace puzzlesat::futoshiki {
namespace {

// "Order 5" could be the title of any puzzle. Here a blank is -1, and in a full square each row has
// one 0.
Fit fit_pls(Lines lines) {
  const auto fields = fields_of(lines.next_content().value_or(Line()).text, 3);
  if (fields.size() != 2 || !equals_ignoring_case(fields[0], "order") || !to_integer(fields[1]))
    return Fit::no;
  const std::int64_t n = std::clamp<std::int64_t>(to_integer(fields[1]).value(), 1, max_order);
  bool is_full = fields[0] == "order";
  for (std::int64_t row = 0; row < n; ++row) {
    const auto values = fields_of(lines.next_content().value_or(Line()).text);
    if (values.empty() || (row == 0 && values.size() == 1 && n > 1)) return Fit::no;
    if (std::ranges::count(values, "-1") > 0) return Fit::sure;
    is_full = is_full && std::ssize(values) == n && std::ranges::count(values, "0") == 1 &&
              std::ranges::count(values, fields[1]) == 0;
  }
  return is_full ? Fit::sure : Fit::no;
}

std::shared_ptr<const Puzzle> read_pls(Reading& reading) {
  Lines lines = reading.lines;
  const Line first = lines.expect("the line 'order N'");
  const auto heading = exact_fields(first, 2, "the line 'order N'");
  if (!equals_ignoring_case(heading[0], "order")) first.fail("the line 'order N' should come here");
  const int n = read_order(first, heading[1]);
  auto puzzle = std::make_shared<Futoshiki>(n);
  for (int row = 0; row < n; ++row) {
    const Line line = lines.expect("a row of values");
    const auto fields = exact_fields(line, n, "a row of values");
    for (int column = 0; column < n; ++column)
      puzzle->givens[row * n + column] = line.integer(fields[column], "a value", -1, n - 1) + 1;
  }
  reading.lines = lines;
  return puzzle;
}

void write_pls(std::string& out, const Futoshiki& puzzle) {
  if (!puzzle.signs.empty())
    fail("the pls format cannot express the signs: it is for Latin squares without any");
  const auto from_zero = [](int given) { return fmt::format("{:>2}", given - 1); };
  out += fmt::format("order {}\n", puzzle.order);
  write_rows(out, puzzle.givens, puzzle.order, ' ', from_zero);
}

}  // namespace

const FormatOf<Futoshiki> pls_format{{"pls", "futoshiki", fit_pls, read_pls}, write_pls};

}  // namespace puzzlesat::futoshiki
