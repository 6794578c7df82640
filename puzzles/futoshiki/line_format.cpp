// A whole board on one line: 0<0-0--<0-0-0>--0-0-3
#include "puzzles/futoshiki/formats.hpp"
#include "puzzles/grid/table.hpp"

namespace puzzlesat::futoshiki {
namespace {

constexpr int largest_order = 9;

constexpr std::size_t length_at(int order) { return 3 * order * order - 2 * order; }
bool is_cell(char c) { return is_digit(c) || is_blank_mark(c); }
bool is_sign(char c) { return c == '-' || c == '<' || c == '>'; }

std::string without_spaces(std::string_view text) {
  std::string board(text.substr(0, 1000));
  std::erase_if(board, is_space);
  return board;
}

int order_for(std::size_t length) {
  int order = 1;
  while (order < largest_order && length_at(order) < length) ++order;
  return order;
}

// The same characters, broken into rows of cells and rows of vertical signs.
std::optional<std::string> take_rows(Lines& lines) {
  Lines ahead = lines;
  std::string board = without_spaces(ahead.next_content().value_or(Line()).content());
  const std::size_t n = (board.size() + 1) / 2;
  if (n < 2 || n > largest_order || board.size() % 2 == 0 || !is_cell(board[0]) ||
      !is_sign(board[1]))
    return std::nullopt;
  for (std::size_t row = 1; row < 2 * n - 1; ++row) {
    const std::string text = without_spaces(ahead.next_content().value_or(Line()).content());
    if (text.size() != (row % 2 == 0 ? 2 * n - 1 : n)) return std::nullopt;
    board += text;
  }
  if (board.find_first_of("-xX") == std::string::npos &&
      board.find_first_of("^vV") != std::string::npos)
    return std::nullopt;
  lines = ahead;
  return board;
}

// A row of a picture has no '-', and never two signs in a row.
Fit fit_line(Lines lines) {
  if (Lines ahead = lines; take_rows(ahead)) return Fit::sure;
  const auto line = lines.peek_content();
  if (!line || !is_cell(line->content()[0])) return Fit::no;
  const std::string board = without_spaces(line->content());
  const auto two_signs = [](char a, char b) { return is_sign(a) && is_sign(b); };
  if (!contains(board, '-') && std::ranges::adjacent_find(board, two_signs) == board.end())
    return Fit::no;
  const bool has_separators = std::ranges::any_of(line->content(), is_separator);
  if (has_separators)
    return board.size() == length_at(order_for(board.size())) && is_sign(board[1]) ? Fit::sure
                                                                                   : Fit::no;
  if (is_wrapping(board)) return Fit::no;
  if (board.size() == length_at(order_for(board.size()))) return Fit::sure;
  // The dashes may be the blanks of a grid without signs, or of a near miss of one.
  return grid::take_table(lines) ? Fit::no : Fit::sure;
}

std::shared_ptr<const Puzzle> read_line(Reading& reading) {
  const Line line = Lines(reading.lines).expect("a one-line board");
  const std::optional<std::string> rows = take_rows(reading.lines);
  if (!rows) reading.lines.next_content();
  const std::string board = rows ? *rows : without_spaces(line.content());
  const int n = order_for(board.size());
  if (board.size() != length_at(n))
    line.fail(
        "a one-line board has 3n²-2n characters ({} for order {}, {} for order {}), and this one "
        "has {}",
        length_at(n - 1), n - 1, length_at(n), n, line.content().size());

  auto puzzle = std::make_shared<Futoshiki>(n);
  std::size_t at = 0;
  const auto take_sign = [&](int first, int second) {
    const char sign = board[at];
    ++at;
    const bool is_vertical = second == first + n;
    if (!is_sign(sign) && !(is_vertical && contains("^vV", sign)))
      line.fail("character {} is {}, where one of - < > should stand", at, excerpt({&sign, 1}));
    add_sign(*puzzle, sign, first, second);
  };
  for (int row = 0; row < n; ++row) {
    for (int cell = row * n; cell < (row + 1) * n; ++cell) {
      if (!is_cell(board[at]))
        line.fail("character {} is {}, where a digit should stand", at + 1,
                  excerpt({&board[at], 1}));
      puzzle->givens[cell] = read_given(line, {&board[at], 1}, n);
      ++at;
      if ((cell + 1) % n != 0) take_sign(cell, cell + 1);
    }
    for (int cell = row * n; row + 1 < n && cell < (row + 1) * n; ++cell) take_sign(cell, cell + n);
  }
  return puzzle;
}

void write_line(std::string& out, const Futoshiki& puzzle) {
  const int n = puzzle.order;
  if (n > largest_order)
    fail("the line format has one digit a cell and cannot express order {}", n);
  const SignLayout signs = lay_out_signs(puzzle, "line");
  const auto mark = [](char sign) { return sign == ' ' ? '-' : sign; };
  for (int row = 0; row < n; ++row) {
    for (int column = 0; column < n; ++column) {
      out += static_cast<char>('0' + puzzle.givens[row * n + column]);
      if (column + 1 < n) out += mark(signs.right[row * n + column]);
    }
    for (int column = 0; row + 1 < n && column < n; ++column)
      out += mark(signs.below[row * n + column]);
  }
  out += '\n';
}

// A missing file such as 2026-01.txt must not be taken for a bad board.
bool is_argument(const std::string& argument) {
  if (argument.size() == 1) return is_digit(argument[0]);
  const auto is_name_letter = [](char c) {
    return is_letter(c) && to_lower(c) != 'x' && to_lower(c) != 'v';
  };
  return std::ranges::none_of(argument, is_name_letter) && fits_as_argument<fit_line>(argument);
}

std::string_view argument_advice(const std::string& argument) {
  const bool may_be_cut_short = argument.find_first_not_of("0123456789-") == std::string::npos;
  return may_be_cut_short
             ? "; the shell takes < and > for itself, so put a one-line board in quotes: '0-0<-0-0'"
             : "";
}

}  // namespace

const FormatOf<Futoshiki> line_format{{.name = "line",
                                       .kind = "futoshiki",
                                       .fit = fit_line,
                                       .read = read_line,
                                       .is_one_line = true,
                                       .is_argument = is_argument,
                                       .argument_advice = argument_advice},
                                      write_line};

}  // namespace puzzlesat::futoshiki
