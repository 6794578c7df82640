// Three blocks: the givens, the signs within rows, and the signs between rows.
#include "puzzles/futoshiki/formats.hpp"

namespace puzzlesat::futoshiki {
namespace {

// `blocks` writes its signs as they look; `csv-blocks` writes 1 for < and -1 for >.
enum class Style { symbols, numbers };

char read_sign(const Line& line, std::string_view field, Style style, bool vertical) {
  if (field == "0") return ' ';
  if (style == Style::numbers) {
    if (field != "1" && field != "+1" && field != "-1")
      line.fail("a sign is 0, 1 or -1, not {}", excerpt(field));
    return field == "-1" ? '>' : '<';
  }
  if (field.size() != 1 || !contains(vertical ? "^vV<>" : "<>", field[0]))
    line.fail("a sign here is {}, not {}", vertical ? "0, ^ or v" : "0, < or >", excerpt(field));
  return field[0];
}

void read_signs(Lines& lines, Futoshiki& puzzle, Style style, bool vertical) {
  const int n = puzzle.order;
  const int width = vertical ? n : n - 1;
  const std::string_view what = vertical ? "a row of vertical signs" : "a row of horizontal signs";
  if (n > 1) skip_headings(lines);
  for (int row = 0; n > 1 && row < (vertical ? n - 1 : n); ++row) {
    const Line line = lines.expect(what);
    const auto fields = exact_fields(line, width, what);
    for (int column = 0; column < width; ++column) {
      const int cell = row * n + column;
      add_sign(puzzle, read_sign(line, fields[column], style, vertical), cell,
               cell + (vertical ? n : 1));
    }
  }
}

std::shared_ptr<const Puzzle> read_blocks(Reading& reading, Lines lines, int order, Style style) {
  auto puzzle = std::make_shared<Futoshiki>(order);
  read_givens(lines, *puzzle);
  read_signs(lines, *puzzle, style, false);
  read_signs(lines, *puzzle, style, true);
  reading.lines = lines;
  return puzzle;
}

void write_blocks(std::string& out, const Futoshiki& puzzle, Style style) {
  const int n = puzzle.order;
  const bool symbols = style == Style::symbols;
  const SignLayout signs = lay_out_signs(puzzle, symbols ? "blocks" : "csv-blocks");
  const auto field = [&](char sign, const char* less, const char* greater) {
    return sign == ' ' ? "0" : sign == '<' ? (symbols ? less : "1") : (symbols ? greater : "-1");
  };
  std::vector<std::string> right;
  std::vector<std::string> below;
  for (int cell = 0; cell < n * n; ++cell) {
    if ((cell + 1) % n != 0) right.emplace_back(field(signs.right[cell], "<", ">"));
    if (cell + n < n * n) below.emplace_back(field(signs.below[cell], "^", "v"));
  }
  const char separator = symbols ? ' ' : ',';
  write_rows(out, puzzle.givens, n, separator);
  if (symbols) out += '\n';
  write_rows(out, right, n - 1, separator);
  if (symbols) out += '\n';
  write_rows(out, below, n, separator);
}

Fit fit_blocks(Lines lines) {
  const auto first = lines.peek_content();
  if (!first || first->text.substr(0, 1000).find_first_of("<>@") != std::string_view::npos)
    return Fit::no;
  const int n = static_cast<int>(fields_of(first->text).size());
  if (n < 2 || is_wrapping(first->content()) || !skip_rows_of_width(lines, n, n)) return Fit::no;
  const bool has_headings = skip_headings(lines);
  const auto signs = lines.peek_content();
  const bool only_signs =
      signs && signs->content().find_first_not_of("0<> \t,;\"") == std::string_view::npos;
  if (!only_signs || std::ssize(fields_of(signs->text)) != n - 1) return Fit::no;
  // After a heading, a smaller grid could be the next puzzle.
  return !has_headings || skip_rows_of_width(lines, n, n - 1) ? Fit::sure : Fit::no;
}

std::shared_ptr<const Puzzle> read_plain_blocks(Reading& reading) {
  const Line first = Lines(reading.lines).expect("a row of givens");
  const int order = read_order(first, std::to_string(fields_of(first.text).size()));
  return read_blocks(reading, reading.lines, order, Style::symbols);
}

void write_plain_blocks(std::string& out, const Futoshiki& puzzle) {
  write_blocks(out, puzzle, Style::symbols);
}

Fit fit_csv(Lines lines) {
  const std::size_t indent = lines.peek_content().value_or(Line()).text.find('1');
  const auto order = take_lone_number(lines);
  if (order > 1) skip_headings(lines);
  const auto first = lines.peek_content();
  if (!order || *order < 1 || !first || !is_digit(first->content()[0])) return Fit::no;
  const int n = static_cast<int>(std::min<std::int64_t>(*order, max_order + 1));

  if (n == 1) {  // Two lone digits, unless they stand apart as in a grid whose blanks are spaces.
    const bool is_alone = first->content().size() == 1 &&
                          first->text.find(first->content()[0]) == indent &&
                          skip_rows_of_width(lines, 1, 1) && !next_board_row(lines);
    return is_alone ? Fit::sure : Fit::no;
  }
  const bool has_givens = skip_rows_of_width(lines, n, n);
  skip_headings(lines);
  if (has_givens && skip_rows_of_width(lines, n, n - 1)) return Fit::sure;
  return fields_of(first->text).size() > 2 ? Fit::likely : Fit::no;
}

std::shared_ptr<const Puzzle> read_csv(Reading& reading) {
  Lines lines = reading.lines;
  const Line first = lines.expect("the order");
  skip_headings(lines);
  return read_blocks(reading, lines, read_order(first, first.content()), Style::numbers);
}

void write_csv(std::string& out, const Futoshiki& puzzle) {
  out += fmt::format("{}\n", puzzle.size());
  write_blocks(out, puzzle, Style::numbers);
}

}  // namespace

const FormatOf<Futoshiki> blocks_format{{"blocks", "futoshiki", fit_blocks, read_plain_blocks},
                                        write_plain_blocks};
const FormatOf<Futoshiki> csv_blocks_format{{"csv-blocks", "futoshiki", fit_csv, read_csv},
                                            write_csv};

}  // namespace puzzlesat::futoshiki
