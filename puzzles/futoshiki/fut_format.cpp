// The order; rows like "0>0 0"; and between them a character of ". ^ v" for each column.
#include "puzzles/futoshiki/formats.hpp"

namespace puzzlesat::futoshiki {
namespace {

bool is_sign_row(std::string_view content, std::int64_t order) {
  return std::ssize(content) == order &&
         content.find_first_not_of(".^vV") == std::string_view::npos;
}

bool is_cell_row(std::string_view content) {
  return content.find_first_not_of("0123456789<> \t") == std::string_view::npos &&
         content.find_first_of("<> \t") != std::string_view::npos;
}

Fit fit_fut(Lines lines) {
  const std::int64_t order = take_lone_number(lines).value_or(0);
  if (order < 2) return Fit::no;
  const auto cells = lines.next_content();
  const auto signs = lines.next_content();
  if (!cells || !signs || !is_cell_row(cells->content()) || !is_sign_row(signs->content(), order))
    return Fit::no;
  return Fit::sure;
}

void read_row(const Line& line, int row, Futoshiki& puzzle) {
  const int n = puzzle.order;
  const auto separates = [](char c) { return is_space(c) || c == '<' || c == '>'; };
  std::string_view rest = line.content();
  for (int cell = row * n; cell < (row + 1) * n; ++cell) {
    if (rest.empty() || separates(rest[0]))
      line.fail("a row needs {}, with at most one sign between two", counted(n, "value"));
    puzzle.givens[cell] = read_given(line, take_word(rest, separates), n);
    rest = trim(rest);
    if (cell % n == n - 1 || rest.empty() || !separates(rest[0])) continue;
    add_sign(puzzle, rest[0], cell, cell + 1);
    rest = trim(rest.substr(1));
  }
  if (!rest.empty()) line.fail("{} follows the {} of this row", excerpt(rest), counted(n, "value"));
}

std::shared_ptr<const Puzzle> read_fut(Reading& reading) {
  Lines lines = reading.lines;
  const Line first = lines.expect("the order");
  const int n = read_order(first, first.content());
  auto puzzle = std::make_shared<Futoshiki>(n);
  for (int row = 0; row < n; ++row) {
    read_row(lines.expect("a row of values"), row, *puzzle);
    if (row + 1 == n) break;
    const Line signs = lines.expect("a row of vertical signs");
    if (!is_sign_row(signs.content(), n))
      signs.fail("a row of vertical signs has {} of . ^ v, not {}", counted(n, "character"),
                 excerpt(signs.content()));
    for (int column = 0; column < n; ++column)
      add_sign(*puzzle, signs.content()[column], row * n + column, (row + 1) * n + column);
  }
  // Some files have a row of vertical signs under the last row too, with none in it.
  Lines after = lines;
  if (after.next_content().value_or(Line()).content() == std::string(n, '.') &&
      !next_board_row(after).value_or(Line()).content().starts_with('.'))
    lines.next_content();
  reading.lines = lines;
  return puzzle;
}

void write_fut(std::string& out, const Futoshiki& puzzle) {
  const int n = puzzle.order;
  const SignLayout signs = lay_out_signs(puzzle, "fut");
  out += fmt::format("{}\n", n);
  for (int row = 0; row < n; ++row) {
    std::string below;
    for (int cell = row * n; cell < (row + 1) * n; ++cell) {
      append_number(out, puzzle.givens[cell]);
      out += cell % n == n - 1 ? '\n' : signs.right[cell];
      below += signs.below[cell] == '<' ? '^' : signs.below[cell] == '>' ? 'v' : '.';
    }
    if (row + 1 < n) out += below + '\n';
  }
}

}  // namespace

const FormatOf<Futoshiki> fut_format{{"fut", "futoshiki", fit_fut, read_fut}, write_fut};

}  // namespace puzzlesat::futoshiki
