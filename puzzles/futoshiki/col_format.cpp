// A Latin square as a graph to colour, as in Jin and Hao's benchmarks: "p edges CELLS EDGES", a
// line "e A B" for each two cells of a line, and a line "f CELL VALUES" with the values of each
// cell.
#include <cmath>
#include <set>

#include "puzzles/futoshiki/formats.hpp"

namespace puzzlesat::futoshiki {
namespace {

std::optional<Line> next_graph_line(Lines& lines) {
  std::optional<Line> line = lines.next_content();
  while (line && (line->content() == "c" || line->content().starts_with("c ")))
    line = lines.next_content();
  return line;
}

Fit fit_col(Lines lines) {
  const std::string_view first = lines.peek_content().value_or(Line()).content();
  if (!first.starts_with('p') && !first.starts_with('c')) return Fit::no;
  const auto fields = fields_of(next_graph_line(lines).value_or(Line()).text, 2);
  return fields.size() == 2 && fields[0] == "p" && fields[1].starts_with("edge") ? Fit::sure
                                                                                 : Fit::no;
}

bool share_a_line(int cell, int other, int n) {
  return cell != other && (cell / n == other / n || cell % n == other % n);
}

struct ValueList {
  Line line;
  int cell;
  std::vector<bool> has_value;
};

// A Futoshiki can rule a value out only by a given in the same line.
void require_no_other_clue(const ValueList& list, const Futoshiki& puzzle) {
  const int n = puzzle.order;
  std::vector<bool> is_explained = list.has_value;
  for (int at = 0; at < n; ++at)
    for (const int other : {list.cell / n * n + at, at * n + list.cell % n})
      is_explained[puzzle.givens[other]] = true;
  if (puzzle.givens[list.cell] == 0 &&
      std::count(is_explained.begin() + 1, is_explained.end(), false) > 0)
    list.line.fail(
        "this list leaves out a value that no given excludes, which a Latin square cannot say");
}

std::shared_ptr<const Puzzle> read_col(Reading& reading) {
  Lines lines = reading.lines;
  const Line first = next_graph_line(lines).value_or(lines.here());
  const int cells = first.integer(exact_fields(first, 4, "the line 'p edges CELLS EDGES'")[2],
                                  "the number of cells", 1, max_order * max_order);
  const int n = static_cast<int>(std::lround(std::sqrt(cells)));
  if (n * n != cells) first.fail("a graph of {} vertices is no Latin square", cells);
  auto puzzle = std::make_shared<Futoshiki>(n);
  std::set<std::pair<int, int>> edges;
  std::vector<ValueList> lists;
  for (Lines ahead = lines; const auto line = next_graph_line(ahead); lines = ahead) {
    const auto fields = fields_of(line->text);
    if (fields.size() < 3 || (fields[0] != "e" && fields[0] != "f")) break;
    const int cell = line->integer(fields[1], "a cell", 1, cells) - 1;
    if (fields[0] == "e") {
      const int other = line->integer(exact_fields(*line, 3, "an edge")[2], "a cell", 1, cells) - 1;
      if (!share_a_line(cell, other, n))
        line->fail("this edge joins no two cells of a line, so the graph is no Latin square");
      edges.insert(std::minmax(cell, other));
      continue;
    }
    ValueList& list = lists.emplace_back(ValueList{*line, cell, std::vector<bool>(n + 1)});
    for (const std::string_view field : std::span(fields).subspan(2))
      list.has_value[line->integer(field, "a value", 1, n)] = true;
    if (puzzle->givens[cell] != 0) line->fail("{} has a value already", puzzle->cell_name(cell));
    if (fields.size() == 3) puzzle->givens[cell] = read_given(*line, fields[2], n);
  }
  reading.lines = lines;
  if (std::ssize(edges) != cells * (n - 1))
    first.fail("a Latin square of order {} has {} edges, and this graph has {}", n, cells * (n - 1),
               edges.size());
  if (std::ssize(lists) != cells)
    first.fail("each of the {} cells needs one line 'f CELL VALUES', and there are {}", cells,
               lists.size());
  for (const ValueList& list : lists) require_no_other_clue(list, *puzzle);
  return puzzle;
}

void write_col(std::string& out, const Futoshiki& puzzle) {
  if (!puzzle.signs.empty())
    fail("the col format cannot express the signs: it is for Latin squares without any");
  if (puzzle.givens == std::vector{0}) fail("the col format cannot express a blank at order 1");
  const int n = puzzle.order;
  out += fmt::format("p edges {} {}\n", n * n, n * n * (n - 1));
  for (int cell = 0; cell < n * n; ++cell)
    for (int other = cell + 1; other < n * n; ++other)
      if (share_a_line(cell, other, n)) out += fmt::format("e {} {}\n", cell + 1, other + 1);
  for (int cell = 0; cell < n * n; ++cell) {
    out += fmt::format("f {}", cell + 1);
    for (int value = 1; value <= n; ++value)
      if (puzzle.givens[cell] == 0 || puzzle.givens[cell] == value)
        append_number(out += ' ', value);
    out += '\n';
  }
}

}  // namespace

const FormatOf<Futoshiki> col_format{{"col", "futoshiki", fit_col, read_col}, write_col};

}  // namespace puzzlesat::futoshiki
