// The givens, then signs like (1,2) < (1,3), perhaps among words.
#include <functional>

#include "puzzles/futoshiki/formats.hpp"

namespace puzzlesat::futoshiki {
namespace {

// A cell written as (row, column), and the text between it and the cell before.
struct Mention {
  std::string_view before;
  std::string_view row;
  std::string_view column;
};

// The cell at the start of `text`, as (1,2) or r1c2. Removes it from `text`.
std::optional<Mention> take_cell(std::string_view& text) {
  if (text.starts_with('(')) {
    const std::size_t close = text.substr(0, 21).find(')');
    const auto fields = fields_of(text.substr(1, std::min<std::size_t>(close, 21) - 1));
    if (close == std::string_view::npos || fields.size() != 2 || !to_integer(fields[0]) ||
        !to_integer(fields[1]))
      return std::nullopt;
    text.remove_prefix(close + 1);
    return Mention{{}, fields[0], fields[1]};
  }
  const auto take_number_after = [&](char letter) {
    if (text.size() < 2 || to_lower(text[0]) != letter || !is_digit(text[1]))
      return std::string_view();
    return take_word(text, std::not_fn(is_digit));
  };
  const std::string_view row = take_number_after('r');
  const std::string_view column = row.empty() ? row : take_number_after('c');
  return column.empty() ? std::nullopt : std::optional(Mention{{}, row, column});
}

// Removes the text up to the end of the next cell from `rest`.
std::optional<Mention> take_mention(std::string_view& rest) {
  for (std::size_t start = 0; start < rest.size(); ++start) {
    std::string_view after = rest.substr(start);
    std::optional<Mention> mention = take_cell(after);
    if (!mention) continue;
    mention->before = rest.substr(0, start);
    rest = after;
    return mention;
  }
  return std::nullopt;
}

// Words round the signs may say that cells are named otherwise than this format names them.
void require_usual_naming(const Line& line) {
  std::string words(line.content().substr(0, 1000));
  std::erase_if(words, [](char c) { return is_space(c) || contains("-,", c); });
  std::ranges::transform(words, words.begin(), to_lower);
  for (const char* phrase :
       {"from0", "fromzero", "0based", "zerobased", "0index", "zeroindex", "startat0", "startsat0",
        "startingat0", "(columnrow)", "(colrow)", "(cr)", "(xy)", "columnfirst", "columnthenrow"})
    if (words.find(phrase) != std::string::npos)
      line.fail(
          "{} names cells in another way than this format does; write each as (row, column), "
          "counted from 1, and remove this line",
          excerpt(line.content()));
}

bool mentions_cell(std::string_view content) { return take_mention(content).has_value(); }

// '<' or '>' for the text between two cells, and ' ' if it only parts two signs. Words that could
// change the meaning are refused.
char relation_in(std::string_view text, const Line& line) {
  std::string relations;
  for (const char c : text)
    if (c == '<' || c == '>') relations += c;
  bool is_doubtful = text.find_first_of("=!0123456789") != std::string_view::npos;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view word = take_word(rest, std::not_fn(is_letter));
    const auto is_any = [&](std::initializer_list<std::string_view> words) {
      return std::ranges::any_of(words, [&](auto own) { return equals_ignoring_case(word, own); });
    };
    if (is_any({"less", "smaller", "lower"})) relations += '<';
    if (is_any({"greater", "larger", "bigger", "higher"})) relations += '>';
    is_doubtful =
        is_doubtful || is_any({"not", "no", "never", "t", "cannot", "or", "equal", "unless", "if"});
  }
  if (is_doubtful || relations.size() > 1)
    line.fail("{} does not plainly say < or >", excerpt(trim(text)));
  return relations.empty() ? ' ' : relations[0];
}

void read_signs(const Line& line, Futoshiki& puzzle) {
  std::string_view rest = line.content();
  std::optional<int> previous;
  bool is_previous_used = true;
  const auto require_used = [&] {
    if (!is_previous_used)
      line.fail("{} is in no sign; write a sign as (1,2) < (1,3)",
                puzzle.cell_name(previous.value()));
  };
  while (const auto mention = take_mention(rest)) {
    const int cell = read_cell(line, mention->row, mention->column, puzzle.order);
    // A number may count the signs, as in "3. (1,2) < (1,3)".
    const std::string_view words =
        previous ? mention->before
                 : mention->before.substr(mention->before.find_last_of("0123456789=") + 1);
    const char relation = relation_in(words, line);
    if (relation == ' ' || !previous) require_used();
    if (relation == '<' && previous) add_pair(puzzle, line, *previous, cell);
    if (relation == '>' && previous) add_pair(puzzle, line, cell, *previous);
    is_previous_used = relation != ' ' && previous;
    previous = cell;
  }
  require_used();
  if (relation_in(rest, line) != ' ') line.fail("the last sign has no cell on its right");
}

// Moves to the next line that names a cell, past headings. Stays where it is if none comes.
std::optional<Line> next_sign_line(Lines& lines, Formats formats) {
  Lines ahead = lines;
  while (const auto line = ahead.next_content()) {
    std::string_view content = line->content();
    const bool is_sign_line = mentions_cell(content);
    if ((!is_sign_line && !is_title(content)) || take_kind(content, formats)) break;
    if (!is_sign_line) continue;
    lines = ahead;
    return line;
  }
  return std::nullopt;
}

// The order, after an optional line that states it, if rows of bare cells follow.
std::optional<int> order_at(Lines& lines) {
  Lines after_order = lines;
  const auto stated = take_lone_number(after_order);
  if (stated > 1 &&
      std::ssize(fields_of(after_order.peek_content().value_or(Line()).text)) == stated)
    lines = after_order;
  const auto first = lines.peek_content();
  if (!first ||
      first->content().find_first_not_of("0123456789._xX \t,;\"") != std::string_view::npos)
    return std::nullopt;
  return static_cast<int>(fields_of(first->text).size());
}

Fit fit_sign_list(Lines lines) {
  const auto order = order_at(lines);
  if (!order) return Fit::no;
  bool has_x = false;
  bool is_as_written = true;  // By write_sign_list(). Other rows without signs are a plain grid.
  for (int row = 0; row < *order; ++row) {
    const std::string_view cells = lines.next_content().value_or(Line()).content();
    if (std::ssize(fields_of(cells)) != *order ||
        cells.find_first_not_of("0123456789._xX \t,;\"") != std::string_view::npos)
      return Fit::no;
    for (const std::string_view field : fields_of(cells)) {
      const bool is_x = field.find_first_of("xX") != std::string_view::npos;
      if (is_x && field.size() > 1) return Fit::no;
      has_x = has_x || is_x;
    }
    is_as_written = is_as_written &&
                    cells.find_first_not_of("0123456789x ") == std::string_view::npos &&
                    cells.find("  ") == std::string_view::npos;
  }
  const std::array<const Format*, 1> own{&sign_list_format};
  const bool blanks_are_x = has_x && *order > 1 && (is_as_written || *order < 4);
  return blanks_are_x || next_sign_line(lines, own) ? Fit::sure : Fit::no;
}

std::shared_ptr<const Puzzle> read_sign_list(Reading& reading) {
  Lines lines = reading.lines;
  const Line first = Lines(lines).expect("a row of givens");
  const auto order = order_at(lines);
  if (!order) first.fail("a row of givens should come here");
  auto puzzle = std::make_shared<Futoshiki>(read_order(first, std::to_string(*order)));
  read_givens(lines, *puzzle);
  Lines words = lines;
  std::vector<Line> sign_lines;
  while (const auto line = next_sign_line(lines, reading.formats)) sign_lines.push_back(*line);
  reading.lines = lines;
  if (sign_lines.empty()) {
    reading.notation = Notation::plain_or_own;
    return puzzle;
  }
  for (const Line& line : reading.preamble) require_usual_naming(line);
  while (const auto line = words.next()) {
    if (line->number > lines.lines_taken() && !line->is_blank() && !is_title(line->content()))
      break;
    require_usual_naming(*line);
  }
  for (const Line& line : sign_lines) read_signs(line, *puzzle);
  return puzzle;
}

// A puzzle without signs gets a header, as its rows could also be a Sudoku's.
void write_sign_list(std::string& out, const Futoshiki& puzzle) {
  const int n = puzzle.order;
  const auto spell = [n](int given) { return given == 0 && n > 1 ? "x" : std::to_string(given); };
  if (puzzle.signs.empty()) out += header_line(puzzle.kind(), "");
  write_rows(out, puzzle.givens, n, ' ', spell);
  for (const auto [smaller, greater] : sorted_signs(puzzle))
    out += fmt::format("({},{}) < ({},{})\n", smaller / n + 1, smaller % n + 1, greater / n + 1,
                       greater % n + 1);
}

}  // namespace

const FormatOf<Futoshiki> sign_list_format{{.name = "sign-list",
                                            .kind = "futoshiki",
                                            .fit = fit_sign_list,
                                            .read = read_sign_list,
                                            .is_among_prose = true},
                                           write_sign_list};

}  // namespace puzzlesat::futoshiki
