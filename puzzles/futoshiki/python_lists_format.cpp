// A Python list of rows, in which numbers alternate with '<', '>' or '.'; or a list of such
// puzzles.
#include "puzzles/futoshiki/formats.hpp"
#include "puzzles/grid/cells.hpp"

namespace puzzlesat::futoshiki {
namespace {

// The list may be assigned to a name.
std::string_view from_bracket(std::string_view content) {
  const std::size_t equals = content.substr(0, 60).find('=');
  return equals == std::string_view::npos || content[0] == '[' ? content
                                                               : trim(content.substr(equals + 1));
}

Fit fit_python_lists(Lines lines) {
  std::string_view start = from_bracket(lines.next_content().value_or(Line()).content());
  if (!start.starts_with('[')) return Fit::no;
  start = trim(start.substr(1));
  if (start.empty()) start = lines.next_content().value_or(Line()).content();
  return start.starts_with('[') ? Fit::sure : Fit::no;
}

struct ListRow {
  Line line;                       // Without its text.
  std::vector<std::string> items;  // Without their quotes.
};
using ListRows = std::vector<ListRow>;

// Removes a number or a quoted sign from `rest`.
std::string_view take_item(std::string_view& rest, const Line& line) {
  if (rest[0] != '\'' && rest[0] != '"')
    return take_word(rest, [](char c) { return is_space(c) || contains(",[]", c); });
  const std::size_t close = rest.find(rest[0], 1);
  if (close == std::string_view::npos) line.fail("a quote is not closed");
  const std::string_view item = rest.substr(1, close - 1);
  rest.remove_prefix(close + 1);
  return item;
}

// 2 for one puzzle, and 3 for a list of them.
int depth_of_rows(Lines lines) {
  std::string start(from_bracket(lines.next_content().value_or(Line()).content()).substr(0, 100));
  for (int more = 0; more < 2 && start.find_first_not_of("[ \t") == std::string::npos; ++more)
    start += lines.next_content().value_or(Line()).content().substr(0, 100);
  std::erase_if(start, is_space);
  return start.starts_with("[[[") ? 3 : 2;
}

std::vector<ListRows> take_lists(Lines& lines) {
  const int row_depth = depth_of_rows(lines);
  std::vector<ListRows> puzzles;
  int depth = 0;
  do {
    const Line line = lines.expect("the rest of the list");
    for (std::string_view rest = depth == 0 ? from_bracket(line.content()) : line.text;
         !rest.empty() && rest[0] != '#';) {
      const char mark = rest[0];
      if (!contains(" \t,[]", mark)) {
        if (depth != row_depth) line.fail("{} stands outside the rows of the list", excerpt(rest));
        puzzles.back().back().items.emplace_back(take_item(rest, line));
      } else {
        if (depth == 0 && !puzzles.empty() && contains("[]", mark))
          line.fail("{} follows the end of the list", excerpt(rest));
        depth += static_cast<int>(mark == '[') - static_cast<int>(mark == ']');
        if (depth > row_depth || depth < 0)
          line.fail("a puzzle is a list of rows, and each row a list of numbers and signs");
        if (mark == '[' && depth == row_depth - 1) puzzles.emplace_back();
        if (mark == '[' && depth == row_depth) puzzles.back().push_back({line.place(), {}});
        rest.remove_prefix(1);
      }
      if (depth == row_depth && (puzzles.back().size() > max_order ||
                                 std::ssize(puzzles.back().back().items) > 2 * max_order))
        line.fail("the grid is larger than the largest order, {}", max_order);
    }
  } while (depth > 0);
  if (puzzles.empty() || std::ranges::any_of(puzzles, &ListRows::empty))
    lines.here().fail("the list has no rows");
  return puzzles;
}

// An answer may have all its rows in one pair of brackets: [[1 2,2 1]].
std::vector<ListRow> cut_into_rows(const ListRow& all, int order) {
  if (std::ssize(all.items) != order * order) return {all};
  std::vector<ListRow> rows;
  for (auto first = all.items.begin(); first != all.items.end(); first += order)
    rows.push_back({all.line, {first, first + order}});
  return rows;
}

std::shared_ptr<const Puzzle> puzzle_in(ListRows rows, Reading& reading) {
  if (rows.size() == 1 && reading.answer_size > 1)
    rows = cut_into_rows(rows[0], reading.answer_size);
  reading.start = rows[0].line;
  const int n = static_cast<int>(rows.size());
  const int stride = std::ssize(rows[0].items) == n ? 1 : 2;  // A plain matrix has no signs.
  if (stride == 1) reading.notation = Notation::plain;
  auto puzzle = std::make_shared<Futoshiki>(n);
  for (int cell = 0; cell < n * n; ++cell) {
    const auto& [line, items] = rows[cell / n];
    if (std::ssize(items) != stride * (n - 1) + 1)
      line.fail("with {} a row needs {} entries, and row {} has {}", counted(n, "row"),
                stride * (n - 1) + 1, cell / n + 1, items.size());
    const int at = stride * (cell % n);
    puzzle->givens[cell] = grid::is_blank_word(items[at]) ? 0 : read_given(line, items[at], n);
    if (stride == 1 || cell % n == n - 1) continue;
    const std::string_view sign = items[at + 1];
    if (sign != "<" && sign != ">" && sign != ".")
      line.fail("a sign is '<', '>' or '.', not {}", excerpt(sign));
    add_sign(*puzzle, sign[0], cell, cell + 1);
  }
  return puzzle;
}

std::shared_ptr<const Puzzle> read_python_lists(Reading& reading) {
  Lines lines = reading.lines;
  const auto puzzles = std::make_shared<std::vector<ListRows>>(take_lists(lines));
  reading.lines = lines;
  reading.announced = static_cast<int>(puzzles->size());
  reading.next_listed = [puzzles](Reading& own) {
    const std::size_t index = puzzles->size() - own.announced;
    --own.announced;
    return puzzle_in(puzzles->at(index), own);
  };
  return reading.next_listed(reading);
}

void write_python_lists(std::string& out, const Futoshiki& puzzle) {
  const int n = puzzle.order;
  const SignLayout signs = lay_out_signs(puzzle, "lists");
  if (const std::size_t cell = signs.below.find_first_not_of(' '); cell != std::string::npos)
    fail("the lists format cannot express the sign below {}: it has no vertical signs",
         puzzle.cell_name(static_cast<int>(cell)));
  out += "[[";
  for (int cell = 0; cell < n * n; ++cell) {
    append_number(out, puzzle.givens[cell]);
    if (cell % n + 1 < n)
      out += fmt::format(",'{}',", signs.right[cell] == ' ' ? '.' : signs.right[cell]);
    else
      out += cell + 1 < n * n ? "],[" : "]]\n";
  }
}

}  // namespace

const FormatOf<Futoshiki> python_lists_format{{.name = "lists",
                                               .kind = "futoshiki",
                                               .fit = fit_python_lists,
                                               .read = read_python_lists,
                                               .is_one_line = true,
                                               .is_argument = fits_as_argument<fit_python_lists>},
                                              write_python_lists};

}  // namespace puzzlesat::futoshiki
