// The game IDs and save files of Unequal, in Simon Tatham's Portable Puzzle Collection.
#include "puzzles/futoshiki/formats.hpp"
#include "puzzles/futoshiki/unequal_id.hpp"

namespace puzzlesat::futoshiki {
namespace {

constexpr std::string_view save_file_mark = "savefile:";

// The size, perhaps 'a' for Adjacent mode, and perhaps 'd' and a letter for the difficulty.
bool is_parameters(std::string_view text) {
  text = trim(text);
  const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
  for (std::size_t at = digits; at < text.size(); at += to_lower(text[at]) == 'd' ? 2 : 1)
    if (!contains("ad", to_lower(text[at]))) return false;
  return digits > 0;
}

// What follows the parameters: a colon in a game ID, and # in a seed (%23 within a link).
std::size_t end_of_parameters(std::string_view id) {
  const auto belongs = [](char c) { return is_digit(c) || is_letter(c) || c == ' '; };
  return std::ranges::find_if_not(id, belongs) - id.begin();
}

bool is_seed(std::string_view id) {
  const std::string_view rest = id.substr(end_of_parameters(id));
  return (rest.starts_with('#') || rest.starts_with("%23")) && !contains(id, ' ');
}

// In parameters such as 7adx, the letter after a d is a difficulty.
Mode mode_of(std::string_view parameters) {
  for (std::size_t at = 0; at < parameters.size(); at += to_lower(parameters[at]) == 'd' ? 2 : 1)
    if (to_lower(parameters[at]) == 'a') return Mode::adjacent;
  return Mode::unequal;
}

int read_parameters(const Line& line, std::string_view parameters) {
  parameters = trim(parameters);
  if (!is_parameters(parameters))
    line.fail("{} is not a size and difficulty, as in 7dx", excerpt(parameters));
  return read_order(line, parameters.substr(0, parameters.find_first_not_of("0123456789")));
}

// A letter says that the cell is greater than that neighbour.
void add_neighbour_sign(Futoshiki& puzzle, const Line& line, int row, int column, char letter) {
  const int n = puzzle.order;
  const char side = to_lower(letter);
  const int other_row = row + static_cast<int>(side == 'd') - static_cast<int>(side == 'u');
  const int other_column = column + static_cast<int>(side == 'r') - static_cast<int>(side == 'l');
  if (other_row == row && other_column == column)
    line.fail("{} has {}, where only U, R, D or L may follow the value",
              puzzle.cell_name(row * n + column), excerpt({&letter, 1}));
  if (other_row < 0 || other_row >= n || other_column < 0 || other_column >= n)
    line.fail("the sign {} of {} points off the grid", letter, puzzle.cell_name(row * n + column));
  if (std::ssize(puzzle.signs) >= 4 * n * n) line.fail("there are more signs than places for them");
  puzzle.signs.push_back({other_row * n + other_column, row * n + column});
}

constexpr bool is_lower_case(char c) { return c >= 'a' && c <= 'z'; }

// After a value, a small letter is a sign if the cell ends with it. Otherwise it is a run of
// blanks.
bool starts_run(std::string_view rest) {
  if (!is_lower_case(rest[0])) return false;
  const std::size_t end = rest.find_first_not_of("urdlURDL");
  return end != std::string_view::npos && !is_separator(rest[end]);
}

// A cell is its value, its signs and a comma. Before it, a stands for one blank, b for two, and so
// on.
Futoshiki read_cells(const Line& line, int n, std::string_view cells) {
  Futoshiki puzzle(n);
  puzzle.signs.reserve(n * n / 2);
  const char* next = cells.data();
  const char* const end = next + cells.size();
  const auto rest = [&] { return std::string_view(next, end); };
  const auto skip_padding = [&] {
    while (next != end && (*next == ' ' || *next == '"')) ++next;
  };
  int cell = 0;
  for (; cell < n * n; ++cell) {
    // Most cells are a blank with no sign.
    if (end - next >= 2 && next[0] == '0' && next[1] == ',') {
      next += 2;
      continue;
    }
    if (next == end || !is_digit(*next)) {
      skip_padding();
      for (; next != end && is_lower_case(*next) && cell < n * n; ++next) cell += *next - 'a' + 1;
      if (cell >= n * n) break;
      if (next == end)
        line.fail("a game of order {} has {} cells, and this one has {}", n, n * n, cell);
      if (!is_digit(*next)) line.fail("{} has no value (a blank is 0)", puzzle.cell_name(cell));
    }
    const char* const start = next;
    int value = 0;
    for (; next != end && is_digit(*next); ++next)
      value = std::min(value * 10 + (*next - '0'), 1000);
    puzzle.givens[cell] = value <= n ? value : read_given(line, {start, next}, n);
    if (next == end || *next != ',') {
      for (; next != end && !is_separator(*next) && !starts_run(rest()); ++next)
        add_neighbour_sign(puzzle, line, cell / n, cell % n, *next);
      skip_padding();
    }
    if (next != end && is_separator(*next)) ++next;
  }
  if (cell > n * n)
    line.fail("a game of order {} has {} cells, and its runs of blanks go beyond them", n, n * n);
  if (next != end)
    line.fail("a game of order {} has {} cells, and here more follows: {}", n, n * n,
              excerpt(rest()));
  return puzzle;
}

Fit fit_unequal(Lines lines) { return fit_unequal_id(lines, Mode::unequal); }

std::shared_ptr<const Puzzle> read_unequal(Reading& reading) {
  if (fit_unequal_id(reading.lines, Mode::adjacent) == Fit::sure)
    reading.lines.expect("a game ID").fail("this is a game in Adjacent mode, and no Futoshiki");
  return std::make_shared<Futoshiki>(read_unequal_id(reading.lines));
}

void write_unequal(std::string& out, const Futoshiki& puzzle) {
  lay_out_signs(puzzle, "unequal");  // Unequal refuses two signs that point against each other.
  write_unequal_id(out, puzzle, Mode::unequal);
}

}  // namespace

std::string_view without_link(std::string_view content) {
  if (content.starts_with("http")) content.remove_prefix(content.find('#') + 1);
  return content;
}

std::string SavedGame::id() const {
  if (parameters.empty() || cells.empty())
    line.fail("the save file lacks its {} line", parameters.empty() ? "CPARAMS" : "DESC");
  return fmt::format("{}:{}", parameters, cells);
}

// Each line is KEY:length:value.
std::optional<SavedGame> take_saved_game(Lines& lines) {
  if (!starts_ignoring_case(lines.peek_content().value_or(Line()).content(), save_file_mark))
    return std::nullopt;
  SavedGame saved{lines.expect("a save file")};
  for (Lines ahead = lines; const auto line = ahead.next_content(); lines = ahead) {
    std::string_view rest = line->content();
    const auto ends_field = [](char c) { return c == ':' || is_space(c); };
    const std::string_view key = take_word(rest, ends_field);
    const bool is_record = to_integer(take_word(rest, ends_field)) && rest.starts_with(':');
    if (!is_record || !is_letter(key[0]) || equals_ignoring_case(key, "savefile")) break;
    const std::string_view value = trim(rest.substr(1));
    if (equals_ignoring_case(key, "game")) saved.game = value;
    if (equals_ignoring_case(key, "cparams")) saved.parameters = value;
    if (equals_ignoring_case(key, "desc")) {
      saved.cells = value;
      saved.line = *line;
    }
  }
  return saved;
}

// "12:30 on Monday" is no ID.
Fit fit_unequal_id(Lines lines, Mode mode) {
  const auto line = lines.peek_content();
  if (!line) return Fit::no;
  const std::string_view id = without_link(line->content());
  if (starts_ignoring_case(id, save_file_mark))
    return mode_of(take_saved_game(lines).value_or(SavedGame()).parameters) == mode ? Fit::sure
                                                                                    : Fit::no;
  const std::size_t end = end_of_parameters(id);
  if (end == id.size() || !is_digit(id[0]) || (id[end] != ':' && !is_seed(id))) return Fit::no;
  if (!is_parameters(id.substr(0, end))) return mode == Mode::unequal ? Fit::likely : Fit::no;
  if (mode_of(id.substr(0, end)) != mode) return Fit::no;
  return contains(id, ',') || !contains(id, ' ') || !is_wrapping(id) ? Fit::sure : Fit::no;
}

Futoshiki read_unequal_id(Lines& lines) {
  const std::optional<SavedGame> saved = take_saved_game(lines);
  const Line line = saved ? saved->line : lines.expect("a game ID");
  if (saved && !saved->game.empty() && !saved->is_of("unequal"))
    line.fail("this is a saved game of {}, not of Unequal or Solo", excerpt(saved->game));
  const std::string saved_id = saved ? saved->id() : "";
  const std::string_view id = saved ? saved_id : without_link(line.content());
  if (is_seed(id))
    line.fail(
        "{} is a random seed of Unequal, and does not hold the puzzle; use the game ID (in the "
        "game's menu, Specific)",
        excerpt(id));
  const std::size_t colon = id.find(':');
  if (colon == std::string_view::npos)
    line.fail("a game ID starts with its size and a colon, as in 5:");
  return read_cells(line, read_parameters(line, id.substr(0, colon)), id.substr(colon + 1));
}

void write_unequal_id(std::string& out, const grid::Model& puzzle, Mode mode) {
  const int n = puzzle.order;
  std::vector<unsigned> sides(n * n);  // A bit for each of URDL.
  for (const Sign sign : puzzle.signs) {
    const bool same_row = sign.smaller / n == sign.greater / n;
    const std::array offsets{-n, same_row ? 1 : 0, n, same_row ? -1 : 0};
    const auto side = std::ranges::find(offsets, sign.smaller - sign.greater) - offsets.begin();

    sides[sign.greater] |= 1U << side;
  }
  append_number(out, n);
  out += mode == Mode::adjacent ? "a:" : ":";
  for (int cell = 0; cell < n * n; ++cell) {
    append_number(out, puzzle.givens[cell]);
    for (int side = 0; side < 4; ++side)
      if ((sides[cell] >> side & 1) != 0) out += "URDL"[side];
    out += ',';
  }
  out += '\n';
}

const FormatOf<Futoshiki> unequal_format{{.name = "unequal",
                                          .kind = "futoshiki",
                                          .fit = fit_unequal,
                                          .read = read_unequal,
                                          .is_one_line = true,
                                          .is_argument = fits_as_argument<fit_unequal>},
                                         write_unequal};

}  // namespace puzzlesat::futoshiki
