#include "puzzles/futoshiki/formats.hpp"

namespace puzzlesat::futoshiki {
namespace {

// Fills `layout`, and returns the first sign that has no place in it.
std::optional<Sign> place_signs(const grid::Model& puzzle, SignLayout& layout) {
  const int n = puzzle.order;
  layout = {std::string(n * n, ' '), std::string(n * n, ' ')};
  for (const Sign sign : puzzle.signs) {
    const auto [first, second] = std::minmax(sign.smaller, sign.greater);
    const bool side_by_side = second == first + 1 && second % n != 0;
    if (!side_by_side && second != first + n) return sign;
    char& place = (side_by_side ? layout.right : layout.below)[first];
    const char mark = first == sign.smaller ? '<' : '>';
    if (place != ' ' && place != mark) return sign;
    place = mark;
  }
  return std::nullopt;
}

}  // namespace

int read_order(const Line& line, std::string_view field) {
  return line.integer(field, "the order", 1, max_order);
}

int read_given(const Line& line, std::string_view field, int order) {
  if (field.size() == 1 && is_blank_mark(field[0])) return 0;
  if (field.empty() || !std::all_of(field.begin(), field.end(), is_digit))
    line.fail("{} is not a cell's value", excerpt(field));
  const auto value = to_integer(field);
  if (!value || *value > order)
    throw ValueTooLarge(*line.file, line.number,
                        fmt::format("the value {} is above the order, {}", excerpt(field), order));
  return static_cast<int>(*value);
}

void read_givens(Lines& lines, Futoshiki& puzzle) {
  const int n = puzzle.order;
  for (int row = 0; row < n; ++row) {
    const Line line = lines.expect("a row of givens");
    const auto fields = exact_fields(line, n, "a row of givens");
    for (int column = 0; column < n; ++column)
      puzzle.givens[row * n + column] = read_given(line, fields[column], n);
  }
}

std::optional<std::int64_t> take_lone_number(Lines& lines) {
  const auto line = lines.next_content();
  return line ? to_integer(line->content()) : std::nullopt;
}

bool add_sign(Futoshiki& puzzle, char sign, int first, int second) {
  if (sign == '<' || sign == '^')
    puzzle.signs.push_back({first, second});
  else if (sign == '>' || to_lower(sign) == 'v')
    puzzle.signs.push_back({second, first});
  else
    return false;
  return true;
}

void add_pair(Futoshiki& puzzle, const Line& line, int smaller, int greater) {
  if (smaller == greater) line.fail("this compares {} with itself", puzzle.cell_name(smaller));
  puzzle.signs.push_back({smaller, greater});
}

int read_cell(const Line& line, std::string_view row, std::string_view column, int order) {
  const int row_number = line.integer(row, "a row", 1, order);
  return (row_number - 1) * order + line.integer(column, "a column", 1, order) - 1;
}

bool fits_grid(const grid::Model& puzzle) {
  SignLayout layout;
  return !place_signs(puzzle, layout);
}

SignLayout lay_out_signs(const grid::Model& puzzle, std::string_view format) {
  SignLayout layout;
  const std::optional<Sign> misfit = place_signs(puzzle, layout);
  if (!misfit) return layout;
  const auto [smaller, greater] = *misfit;
  fail("the {} format cannot express the sign between {} and {}: {}; the json format can", format,
       puzzle.cell_name(smaller), puzzle.cell_name(greater),
       puzzle.are_neighbours(smaller, greater) ? "there is another that points the other way"
                                               : "the cells are not neighbours");
}

}  // namespace puzzlesat::futoshiki
