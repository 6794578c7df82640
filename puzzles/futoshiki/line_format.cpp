// A whole board on one line: 0<0-0--<0-0-0>--0-0-3
#include "puzzles/futoshiki/formats.hpp"

namespace puzzlesat::futoshiki {
namespace {

constexpr int largest_order = 9;

constexpr std::size_t length_at(int order) { return 3 * order * order - 2 * order; }
bool is_cell(char c) { return is_digit(c) || c == '.' || c == '_'; }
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

// A row of a grid has no '-', and never two signs in a row.
Fit fit(Lines lines) {
  const auto line = lines.next_content();
  if (!line || !is_cell(line->content()[0])) return Fit::no;
  const std::string board = without_spaces(line->content());
  const auto two_signs = [](char a, char b) { return is_sign(a) && is_sign(b); };
  if (!contains(board, '-') &&
      std::adjacent_find(board.begin(), board.end(), two_signs) == board.end())
    return Fit::no;
  const bool has_separators =
      std::any_of(line->content().begin(), line->content().end(), is_separator);
  if (has_separators)
    return board.size() == length_at(order_for(board.size())) && is_sign(board[1]) ? Fit::sure
                                                                                   : Fit::no;
  return is_wrapping(board) ? Fit::no : Fit::sure;
}

std::shared_ptr<const Puzzle> read(Reading& reading) {
  const Line line = reading.lines.expect("a one-line board");
  const std::string board = without_spaces(line.content());
  const int n = order_for(board.size());
  if (board.size() != length_at(n))
    line.fail(
        "a one-line board has 3n²-2n characters ({} for order {}, {} for order {}), and this one "
        "has {}",
        length_at(n - 1), n - 1, length_at(n), n, line.content().size());

  auto puzzle = std::make_shared<Futoshiki>(n);
  std::size_t at = 0;
  const auto take_sign = [&](int first, int second) {
    const char sign = board[at++];
    const bool fits = second == first + n || is_sign(sign);
    if (sign != '-' && !(fits && add_sign(*puzzle, sign, first, second)))
      line.fail("character {} is {}, where one of - < > should stand", at, excerpt({&sign, 1}));
  };
  for (int row = 0; row < n; ++row) {
    for (int cell = row * n; cell < (row + 1) * n; ++cell) {
      if (!is_cell(board[at]))
        line.fail("character {} is {}, where a digit should stand", at + 1,
                  excerpt({&board[at], 1}));
      puzzle->givens[cell] = read_given(line, {&board[at++], 1}, n);
      if ((cell + 1) % n != 0) take_sign(cell, cell + 1);
    }
    for (int cell = row * n; row + 1 < n && cell < (row + 1) * n; ++cell) take_sign(cell, cell + n);
  }
  return puzzle;
}

void write(std::string& out, const Puzzle& any) {
  const auto& puzzle = static_cast<const Futoshiki&>(any);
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

}  // namespace

const Format line_format{"line", "futoshiki", fit, read, write, /*is_one_line=*/true};

}  // namespace puzzlesat::futoshiki
