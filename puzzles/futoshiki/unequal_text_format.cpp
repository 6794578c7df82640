// What Unequal copies to the clipboard from order 10 up: a picture with one character a cell, in
// which 0 stands for 1, 9 for 10 and A for 11. A blank is a dot.
#include "puzzles/futoshiki/formats.hpp"

namespace puzzlesat::futoshiki {
namespace {

constexpr std::string_view symbols = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr int smallest_order = 10;

bool is_symbol_row(std::string_view row) {
  for (std::size_t at = 0; at < row.size(); ++at)
    if (at % 2 == 0 ? row[at] != '.' && !contains(symbols, to_lower(row[at]))
                    : !contains(" <>", row[at]))
      return false;
  return row.size() % 2 == 1;
}

struct SymbolPicture {
  std::vector<Line> rows;
  std::vector<std::optional<Line>> signs_below;  // For each row.
  std::string cells;
};

std::optional<SymbolPicture> take_picture(Lines& lines) {
  const auto first = lines.peek_content();
  const std::size_t width = first ? first->content().size() : 0;
  const std::size_t n = (width + 1) / 2;
  if (n < smallest_order || n > symbols.size() || !is_symbol_row(first->content()))
    return std::nullopt;
  SymbolPicture picture;
  while (picture.rows.size() < n) {
    const auto line = lines.next();
    if (!line) return std::nullopt;
    const std::string_view row = line->content();
    if (line->is_comment() || (row.empty() && picture.rows.empty())) continue;
    if (row.find_first_not_of(" ^vV") == std::string_view::npos) {
      std::optional<Line>& signs = picture.signs_below.back();
      if (signs && !signs->is_blank() && !row.empty()) return std::nullopt;
      if (!signs || !row.empty()) signs = line;
      continue;
    }
    if (row.size() != width || !is_symbol_row(row)) return std::nullopt;
    picture.rows.push_back(*line);
    picture.signs_below.emplace_back();
    for (std::size_t at = 0; at < width; at += 2) picture.cells += to_lower(row[at]);
  }
  return picture;
}

// A 0 is a value if dots are the blanks, or if it comes once in every row of a full grid. A letter
// is one too, though x may be a blank.
bool counts_from_zero(const SymbolPicture& picture) {
  const std::string_view cells = picture.cells;
  const std::size_t n = picture.rows.size();
  if (cells.find_first_not_of("0123456789.x") != std::string_view::npos) return true;
  if (contains(cells, '.')) return contains(cells, '0');
  for (std::size_t row = 0; row < n; ++row)
    if (std::ranges::count(cells.substr(row * n, n), '0') != 1) return false;
  return true;
}

// Unequal leaves a line for signs between each two rows.
bool has_layout(const SymbolPicture& picture) {
  return std::all_of(picture.signs_below.begin(), picture.signs_below.end() - 1,
                     [](const auto& line) { return line.has_value(); });
}

// Nothing shows where its digits start.
bool is_ambiguous(const SymbolPicture& picture) {
  return has_layout(picture) && !counts_from_zero(picture) && contains(picture.cells, '.') &&
         std::any_of(picture.cells.begin(), picture.cells.end(), is_digit);
}

// With neither signs nor room for them, it is a plain grid.
Fit fit_unequal_text(Lines lines) {
  const auto picture = take_picture(lines);
  if (!picture) return Fit::no;
  const auto has_sign = [](const std::optional<Line>& line) {
    return line && line->text.find_first_of("<>") != std::string_view::npos;
  };
  const auto is_written = [](const std::optional<Line>& line) { return line && !line->is_blank(); };
  const bool is_own = has_layout(*picture) || std::ranges::any_of(picture->rows, has_sign) ||
                      std::ranges::any_of(picture->signs_below, is_written);
  return is_own && (counts_from_zero(*picture) || is_ambiguous(*picture)) ? Fit::sure : Fit::no;
}

void read_signs_below(const Line& signs, const Line& above, int row, Futoshiki& puzzle) {
  const auto indent = above.content().data() - above.text.data();
  for (int at = 0; at < std::ssize(signs.text); ++at) {
    if (is_separator(signs.text[at])) continue;
    const auto offset = at - indent;
    if (offset < 0 || offset % 2 != 0 || offset / 2 >= puzzle.order)
      signs.fail("the sign at character {} does not stand between two cells of one column", at + 1);
    const int cell = row * puzzle.order + static_cast<int>(offset / 2);
    add_sign(puzzle, signs.text[at], cell, cell + puzzle.order);
  }
}

std::shared_ptr<const Puzzle> read_unequal_text(Reading& reading) {
  Lines lines = reading.lines;
  const Line first = Lines(lines).expect("a row");
  const std::optional<SymbolPicture> picture = take_picture(lines);
  if (!picture) first.fail("this is not Unequal's text form of order {} or more", smallest_order);
  reading.lines = lines;
  if (is_ambiguous(*picture) && !reading.is_forced)
    first.fail(
        "if this was copied from Unequal its digits count from 0, and otherwise from 1; choose "
        "with --format unequal-text or --format grid");
  reading.note(first, "read as Unequal's text form, in which 0 stands for 1 and A for 11");
  const int n = static_cast<int>(picture->rows.size());
  auto puzzle = std::make_shared<Futoshiki>(n);
  for (int cell = 0; cell < n * n; ++cell) {
    const Line& line = picture->rows[cell / n];
    const char mark = picture->cells[cell];
    if (mark != '.')
      puzzle->givens[cell] = read_given(line, std::to_string(symbols.find(mark) + 1), n);
    if (cell % n + 1 < n) add_sign(*puzzle, line.content()[2 * (cell % n) + 1], cell, cell + 1);
  }
  for (int row = 0; row < n; ++row)
    if (const auto& signs = picture->signs_below[row])
      read_signs_below(*signs, picture->rows[row], row, *puzzle);
  return puzzle;
}

void write_unequal_text(std::string& out, const Futoshiki& puzzle) {
  const int n = puzzle.order;
  if (n < smallest_order || n > std::ssize(symbols))
    fail("the unequal-text format is for orders {} to {}, and cannot express order {}",
         smallest_order, symbols.size(), n);
  const SignLayout signs = lay_out_signs(puzzle, "unequal-text");
  std::string text;
  for (int row = 0; row < n; ++row) {
    std::string below;
    for (int cell = row * n; cell < (row + 1) * n; ++cell) {
      const int given = puzzle.givens[cell];
      const bool is_last = cell % n == n - 1;
      text +=
          given == 0 ? '.' : static_cast<char>(given <= 10 ? '0' + given - 1 : 'A' + given - 11);
      text += is_last ? '\n' : signs.right[cell];
      below += signs.below[cell] == '<' ? '^' : signs.below[cell] == '>' ? 'v' : ' ';
      below += is_last ? '\n' : ' ';
    }
    if (row + 1 < n) text += below;
  }
  Text written("written", text);
  Lines lines(written);
  if (is_ambiguous(take_picture(lines).value()))
    fail(
        "the unequal-text format cannot express this puzzle: without a given 1 or one above 10, "
        "nothing would show that its digits count from 0");
  out += text;
}

}  // namespace

const FormatOf<Futoshiki> unequal_text_format{
    {"unequal-text", "futoshiki", fit_unequal_text, read_unequal_text}, write_unequal_text};

}  // namespace puzzlesat::futoshiki
