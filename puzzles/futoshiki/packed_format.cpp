// The strings of futoshiki.org: a picture of (2n - 1)² characters on one line, and perhaps that of
// the answer after it.
#include "puzzles/futoshiki/formats.hpp"

namespace puzzlesat::futoshiki {
namespace {

constexpr int largest_packed_order = 9;

std::string_view without_tags(std::string_view content) {
  const std::size_t open = content.find("<game");
  if (open == std::string_view::npos || !contains(content.substr(open), '>')) return content;
  const std::string_view inner = content.substr(content.find('>', open) + 1);
  return inner.empty() ? content : trim(inner.substr(0, inner.find('<')));
}

std::optional<int> packed_order_for(std::size_t length) {
  for (std::size_t n = 1; n <= largest_packed_order; ++n) {
    const std::size_t picture = (2 * n - 1) * (2 * n - 1);
    if (length == picture || length == 2 * picture) return n;
  }
  return std::nullopt;
}

std::string_view marks_at(int y, int x) {
  if (y % 2 == 0) return x % 2 == 0 ? ".123456789" : "_()";
  return x % 2 == 0 ? "_^vV" : "_";
}

// The place of the first character that does not belong where it is.
std::optional<int> first_misfit(std::string_view picture, int order) {
  const int side = 2 * order - 1;
  for (int at = 0; at < side * side; ++at)
    if (!contains(marks_at(at / side, at % side), picture[at])) return at;
  return std::nullopt;
}

Fit fit_packed(Lines lines) {
  const std::string_view content = lines.next_content().value_or(Line()).content();
  const std::string_view picture = without_tags(content);
  if (picture.size() < content.size()) return Fit::sure;
  if (!contains(picture, '_') ||
      picture.find_first_not_of(".123456789_()^vV") != std::string_view::npos)
    return Fit::no;
  const auto order = packed_order_for(picture.size());
  // Nine characters could also be one row of a puzzle of order 9, if its values go above 2.
  if (picture.size() == 9 && picture.find_first_of("3456789") != std::string_view::npos)
    return Fit::no;
  if (order > 1 && !first_misfit(picture, *order)) return Fit::sure;
  return picture.size() > 20 || picture.find_first_of("()") != std::string_view::npos ? Fit::likely
                                                                                      : Fit::no;
}

std::shared_ptr<const Puzzle> read_packed(Reading& reading) {
  const Line line = reading.lines.expect("a packed picture");
  const std::string_view picture = without_tags(line.content());
  const auto order = packed_order_for(picture.size());
  if (!order)
    line.fail(
        "a packed picture has (2n-1)² characters, or twice that with its answer, and this one has "
        "{}",
        picture.size());
  const int n = *order;
  const int side = 2 * n - 1;
  if (const auto at = first_misfit(picture, n))
    line.fail("character {} is {}, where one of {} should stand", *at + 1,
              excerpt(picture.substr(*at, 1)), marks_at(*at / side, *at % side));
  auto puzzle = std::make_shared<Futoshiki>(n);
  for (int cell = 0; cell < n * n; ++cell) {
    const int at = 2 * (cell / n) * side + 2 * (cell % n);
    puzzle->givens[cell] = read_given(line, picture.substr(at, 1), n);
    if (cell % n + 1 < n && picture[at + 1] != '_')
      add_sign(*puzzle, picture[at + 1] == '(' ? '<' : '>', cell, cell + 1);
    if (cell + n < n * n) add_sign(*puzzle, picture[at + side], cell, cell + n);
  }
  return puzzle;
}

void write_packed(std::string& out, const Futoshiki& puzzle) {
  const int n = puzzle.order;
  if (n > largest_packed_order)
    fail("the packed format has one digit a cell and cannot express order {}", n);
  const SignLayout signs = lay_out_signs(puzzle, "packed");
  const int side = 2 * n - 1;
  std::string picture(side * side, '_');
  for (int cell = 0; cell < n * n; ++cell) {
    const int at = 2 * (cell / n) * side + 2 * (cell % n);
    picture[at] = puzzle.givens[cell] == 0 ? '.' : static_cast<char>('0' + puzzle.givens[cell]);
    if (signs.right[cell] != ' ') picture[at + 1] = signs.right[cell] == '<' ? '(' : ')';
    if (signs.below[cell] != ' ') picture[at + side] = signs.below[cell] == '<' ? '^' : 'v';
  }
  out += n == 1 ? "<game>" + picture + "</game>\n" : picture + '\n';
}

}  // namespace

const FormatOf<Futoshiki> packed_format{{.name = "packed",
                                         .kind = "futoshiki",
                                         .fit = fit_packed,
                                         .read = read_packed,
                                         .is_one_line = true,
                                         .is_argument = fits_as_argument<fit_packed>},
                                        write_packed};

}  // namespace puzzlesat::futoshiki
