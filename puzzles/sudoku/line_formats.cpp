// A Sudoku on one line: as 81 characters, or as the game ID of Solo in Simon Tatham's collection.
#include <algorithm>

#include "puzzles/futoshiki/unequal_id.hpp"
#include "puzzles/sudoku/formats.hpp"

namespace puzzlesat::sudoku {
namespace {

constexpr std::size_t line_cells = 81;

constexpr bool is_line_cell(char c) { return is_digit(c) || c == '.'; }
constexpr std::string_view other_blanks = "_xX*-?";

// The runs of digits and that blank whose length is within `slack` of a whole grid's.
std::vector<std::string_view> runs_in(std::string_view text, char blank, std::size_t slack) {
  std::vector<std::string_view> runs;
  while (!text.empty()) {
    const std::string_view run =
        take_word(text, [&](char c) { return !is_digit(c) && c != blank; });
    if (run.size() + slack >= line_cells && run.size() <= line_cells + slack) runs.push_back(run);
  }
  return runs;
}

// Futoshiki's packed form of order 5 has as many characters, and every second one is _.
bool could_be_packed(std::string_view run) {
  for (std::size_t at = 1; at < run.size(); at += 2)
    if (run[at] != '_') return false;
  return true;
}

bool is_full(std::string_view cells) {
  return std::ranges::all_of(cells, [](char c) { return is_digit(c) && c != '0'; });
}

// Dots and zeros are the usual blanks. Another is tried only if those give no puzzle.
std::vector<std::string_view> grids_in(std::string_view text, std::size_t slack) {
  const bool has_signs = text.find_first_of("<>") != std::string_view::npos && !is_markup(text);
  if (text.size() + slack < line_cells || has_signs) return {};
  std::vector<std::string_view> usual = runs_in(text, '.', slack);
  if (!std::ranges::all_of(usual, is_full)) return usual;
  for (const char blank : other_blanks)
    if (auto runs = runs_in(text, blank, 0);
        !std::ranges::all_of(runs, is_full) && std::ranges::none_of(runs, could_be_packed))
      return runs;
  return usual;
}

Fit fit_line(Lines lines) {
  constexpr std::size_t typing_slack = 9;
  const std::string_view text = lines.next_content().value_or(Line()).content();
  if (!grids_in(text, 0).empty()) return Fit::sure;
  return grids_in(text, typing_slack).empty() ? Fit::no : Fit::likely;
}

// The line has only full grids. If another field could be a mistyped puzzle, they are its solution.
// A short number is an index or a rating.
void refuse_mistyped_grid(const Line& line, std::string_view full) {
  constexpr std::size_t longest_number = 12;
  const auto is_cell = [](char c) {
    return is_line_cell(c) || c == ' ' || contains(other_blanks, c);
  };
  if (line.text.starts_with(','))
    line.fail("the field before this solution is empty, and holds no puzzle");
  for (std::string_view rest = line.content(); !rest.empty();) {
    std::string_view field = take_word(rest, [](char c) { return contains(",;:\t\"", c); });
    if (field.ends_with(full)) field.remove_suffix(full.size());
    if (field.starts_with(full)) field.remove_prefix(full.size());
    field = trim(field);
    const bool is_number =
        field.size() <= longest_number && field.find("..") == std::string_view::npos;
    const auto cells = static_cast<std::size_t>(std::ranges::count_if(field, is_cell));
    if (!is_number && 10 * cells >= 9 * field.size())
      line.fail("a Sudoku on one line has 81 cells in a row, and {} beside its solution has {}",
                excerpt(field), field.size());
  }
}

// Collections put the solution beside the puzzle, on either side.
std::shared_ptr<const Puzzle> read_line(Reading& reading) {
  const Line line = reading.lines.expect("a line of 81 cells");
  const std::vector<std::string_view> grids = grids_in(line.content(), 0);
  if (grids.empty()) {
    const auto runs = grids_in(line.content(), line_cells - 1);
    line.fail("a Sudoku on one line has 81 digits and dots in a row, and this one has {}",
              runs.empty() ? 0 : std::ranges::max(runs, {}, &std::string_view::size).size());
  }
  const auto is_wanted = [&](std::string_view cells) {
    return is_full(cells) == (reading.answer_size > 0);
  };
  if (std::ranges::count_if(grids, is_wanted) > 1)
    line.fail("this line has several grids of 81 cells; give each a line of its own");
  const auto wanted = std::ranges::find_if(grids, is_wanted);
  if (wanted == grids.end() && reading.answer_size == 0) refuse_mistyped_grid(line, grids[0]);
  grid::Model model(9);
  std::ranges::transform(wanted == grids.end() ? grids[0] : *wanted, model.givens.begin(),
                         [](char c) { return is_digit(c) ? c - '0' : 0; });
  return std::make_shared<Sudoku>(std::move(model), grid::Box{3, 3});
}

void write_line(std::string& out, const Sudoku& puzzle) {
  if (puzzle.box.rows != 3 || puzzle.box.columns != 3 || !puzzle.signs.empty())
    fail("the line format can express a Sudoku only with boxes of 3 × 3 and without signs");
  for (const int given : puzzle.givens) out += given == 0 ? '.' : static_cast<char>('0' + given);
  out += '\n';
}

// "3x3db:..." has the rows and the columns of a box, and then letters for a variant, a symmetry and
// a difficulty. Jigsaw starts as "9j", and "3:" is short for "3x3:".
struct SoloId {
  std::string_view rows;
  std::string_view columns;
  std::string_view letters;
  std::string_view rest;  // From the colon, or from the # of a seed.
};

std::optional<SoloId> as_solo_id(std::string_view text) {
  text = futoshiki::without_link(text);
  const auto take = [&](auto belongs) {
    const std::string_view part =
        text.substr(0, std::ranges::find_if_not(text, belongs) - text.begin());
    text.remove_prefix(part.size());
    return part;
  };
  SoloId id{take(is_digit)};
  // An ID of Unequal starts like a short one, and has a comma after each cell that it writes.
  const bool is_short =
      contains(text, ':') && !contains(text, ',') && text.size() > 3 &&
      text.find_first_of("abcdefghijklmnopqrstuvwxyz_", text.find(':')) != std::string_view::npos;
  if (id.rows.empty() || !(text.starts_with('x') || text.starts_with('j') || is_short))
    return std::nullopt;
  if (text.starts_with('x') && text.size() > 1 && is_digit(text[1])) text.remove_prefix(1);
  id.columns = take(is_digit);
  if (id.columns.empty()) id.columns = id.rows;
  id.letters = take([](char c) { return is_letter(c) || is_digit(c); });
  id.rest = text;
  const bool goes_on = text.starts_with(':') || text.starts_with('#') || text.starts_with("%23");
  return goes_on && text.size() > 1 && !contains(text, ' ') ? std::optional(id) : std::nullopt;
}

Fit fit_solo(Lines lines) {
  const std::string_view first = lines.peek_content().value_or(Line()).content();
  const std::optional<futoshiki::SavedGame> saved = futoshiki::take_saved_game(lines);
  return (saved ? saved->is_of("solo") : as_solo_id(first).has_value()) ? Fit::sure : Fit::no;
}

// A letter is a run of blanks: a for one, up to z for 26. An underscore parts two numbers.
void read_solo_cells(const Line& line, std::string_view cells, grid::Model& model) {
  int cell = 0;
  while (!cells.empty() && cell <= model.cell_count()) {
    const char mark = cells[0];
    if (is_digit(mark)) {
      const int given =
          futoshiki::read_given(line, take_word(cells, std::not_fn(is_digit)), model.order);
      if (cell < model.cell_count()) model.givens[cell] = given;
      ++cell;
      continue;
    }
    if (mark != '_' && (mark < 'a' || mark > 'z'))
      line.fail("{} is no number and no run of blanks", excerpt(cells));
    cell += mark == '_' ? 0 : mark - 'a' + 1;
    cells.remove_prefix(1);
  }
  if (cell != model.cell_count())
    line.fail("a game of order {} has {} cells, and this one has {}", model.order,
              model.cell_count(), cell > model.cell_count() ? "more" : std::to_string(cell));
}

std::shared_ptr<const Puzzle> read_solo(Reading& reading) {
  const std::optional<futoshiki::SavedGame> saved = futoshiki::take_saved_game(reading.lines);
  const Line line = saved ? saved->line : reading.lines.expect("a game ID");
  const std::string text = saved ? saved->id() : std::string(line.content());
  const std::optional<SoloId> id = as_solo_id(text);
  if (!id) line.fail("a game ID of Solo starts with the shape of a box and a colon, as in 3x3:");
  const std::string_view before_difficulty = id->letters.substr(0, id->letters.find('d'));
  if (before_difficulty.find_first_of("jkx") != std::string_view::npos)
    line.fail("this is a variant of Solo (Jigsaw, Killer or X), which has other rules than Sudoku");
  if (!id->rest.starts_with(':'))
    line.fail(
        "this is a random seed of Solo, and does not hold the puzzle; use the game ID (in the "
        "game's menu, Specific)");
  const grid::Box box{line.integer(id->rows, "the rows of a box", 1, grid::max_order),
                      line.integer(id->columns, "the columns of a box", 1, grid::max_order)};
  if (box.rows * box.columns > grid::max_order)
    line.fail("the grid is larger than the largest order, {}", grid::max_order);
  grid::Model model(box.rows * box.columns);
  read_solo_cells(line, id->rest.substr(1), model);
  return std::make_shared<Sudoku>(std::move(model), box);
}

void write_solo(std::string& out, const Sudoku& puzzle) {
  if (!puzzle.signs.empty()) fail("the solo format cannot express signs");
  out += fmt::format("{}x{}:", puzzle.box.rows, puzzle.box.columns);
  for (const int given : puzzle.givens) {
    if (given != 0)
      out += fmt::format("{}{}", is_digit(out.back()) ? "_" : "", given);
    else if (out.back() >= 'a' && out.back() < 'z')
      ++out.back();
    else
      out += 'a';
  }
  out += '\n';
}

}  // namespace

const FormatOf<Sudoku> line_format{{.name = "line",
                                    .kind = "sudoku",
                                    .fit = fit_line,
                                    .read = read_line,
                                    .is_one_line = true,
                                    .has_free_text = true,
                                    .is_variant = true,
                                    .is_argument = fits_as_argument<fit_line>},
                                   write_line};

const FormatOf<Sudoku> solo_format{{.name = "solo",
                                    .kind = "sudoku",
                                    .fit = fit_solo,
                                    .read = read_solo,
                                    .is_one_line = true,
                                    .is_variant = true,
                                    .is_argument = fits_as_argument<fit_solo>},
                                   write_solo};

}  // namespace puzzlesat::sudoku
