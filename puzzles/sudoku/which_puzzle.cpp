// The second step in reading a grid: whether it is a Sudoku, or a Futoshiki (which without signs is
// a Latin square). docs/formats.md states the rule.
#include "puzzles/futoshiki/futoshiki.hpp"
#include "puzzles/sudoku/formats.hpp"

namespace puzzlesat::sudoku {
namespace {

constexpr std::string_view own_kind = "sudoku";
constexpr std::string_view lender = "futoshiki";

// In small letters, and without numbers and sizes such as 9 x 9.
std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words;
  bool follows_number = false;
  for (text = text.substr(0, 200); !text.empty();) {
    std::string word(take_word(text, [](char c) { return !is_letter(c) && !is_digit(c); }));
    std::ranges::transform(word, word.begin(), to_lower);
    const bool is_in_size = word == "x" && follows_number;
    follows_number = !word.empty() && is_digit(word[0]);
    if (!word.empty() && !follows_number && !is_in_size) words.push_back(std::move(word));
  }
  return words;
}

bool is_among(const std::string& word, std::string_view list) {
  return fmt::format(" {} ", list).find(' ' + word + ' ') != std::string::npos;
}

// "Daily Sudoku" does, and "a Sudoku-like puzzle" or "like Sudoku" does not.
bool says_kind(const std::vector<std::string>& words, std::string_view kind) {
  for (std::size_t at = 0; at < words.size(); ++at) {
    const bool is_likeness = (at > 0 && words[at - 1] == "like") ||
                             (at + 1 < words.size() && is_among(words[at + 1], "like style"));
    if (words[at].find(kind) != std::string::npos && !is_likeness) return true;
  }
  return false;
}

// "Killer Sudoku" and "Sudoku X" do. "A killer of a Sudoku" and "Sudoku, X marks a blank" do not.
bool names_other_rules(const std::vector<std::string>& words) {
  constexpr std::string_view variants =
      "x killer irregular squiggly hyper samurai knight antiknight king antiking "
      "thermo thermometer arrow sandwich consecutive nonconsecutive even odd sum xv";
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (is_among(words[at], "windoku diagonal diagonals jigsaw kropki")) return true;
    if (words.size() == 1 && words[0] == "killer") return true;
    const std::size_t start = words[at].find(own_kind);
    if (start == std::string::npos) continue;
    const auto word = [&](std::size_t place) {
      return place < words.size() ? words[place] : "none";
    };
    const bool explains_x =
        word(at + 1) == "x" &&
        is_among(word(at + 2), "is marks means stands denotes for blank empty wing");
    for (const std::string& beside :
         {word(at - 1), words[at].substr(0, start), words[at].substr(start + own_kind.size()),
          explains_x ? "" : word(at + 1)})
      if (!beside.empty() && is_among(beside, variants)) return true;
  }
  return false;
}

// One that names both kinds leaves the question open.
std::optional<Title> read_title(const Line& line) {
  const std::vector<std::string> words = words_in(line.content());
  const bool says_own = says_kind(words, own_kind);
  const std::string phrase = ' ' + join(words, " ");
  const bool says_lender =
      says_kind(words, lender) || (phrase.find(" latin square") != std::string::npos &&
                                   phrase.find(" box") == std::string::npos);
  const bool has_other_rules = names_other_rules(words);
  if (!says_own && !says_lender && !has_other_rules) return std::nullopt;
  return Title{says_own == says_lender ? ""
               : says_own              ? own_kind
                                       : lender,
               has_other_rules ? excerpt(line.content()) : "", line.place()};
}

Title title_in_file_name(const Line& place) {
  const std::string_view name = std::string_view(*place.file).substr(place.file->rfind('/') + 1);
  Title title = read_title({name, place.number, place.file}).value_or(Title());
  for (const std::string& ending : split(name.substr(std::min(name.find('.'), name.size())), '.'))
    if (!ending.empty() && is_among(ending, "sdk sdm ss")) title.kind = own_kind;
  return title.kind == own_kind ? title : Title();
}

void refuse_other_rules(const Title& title) {
  if (!title.other_rules.empty())
    title.place.fail(
        "{} names a puzzle with other rules than Sudoku's rows, columns and boxes. If those are "
        "all its rules, put a line 'sudoku' right before the grid",
        title.other_rules);
}

// A header in small letters is the project's own, and overrules any title. Above drawn boxes or
// with a number in it, the rest of that line is a name, as in "sudoku killer-9-1-1".
void refuse_other_rules(const Puzzle& puzzle, const Reading& reading) {
  const bool is_own_header = reading.header.starts_with(own_kind);
  if (!is_own_header) refuse_other_rules(reading.title);
  const bool is_drawn = reading.notation == Notation::drawn_boxes || puzzle.kind() == own_kind;
  const bool has_name =
      is_drawn || reading.header.find_first_of("0123456789.") != std::string_view::npos;
  if (reading.header.empty() || (is_own_header && has_name)) return;
  refuse_other_rules(
      read_title({reading.header, reading.start.number, reading.start.file}).value_or(Title()));
}

std::shared_ptr<const Puzzle> with_note(std::shared_ptr<const Puzzle> puzzle, Reading& reading,
                                        const std::string& remark) {
  if (std::exchange(reading.last_remark, remark) != remark) reading.note(reading.start, remark);
  return puzzle;
}

// Nothing says what the grid is, so it is the puzzle that has exactly one solution. Its boxes may
// be wide or tall.
std::shared_ptr<const Puzzle> by_its_solutions(const std::shared_ptr<const Puzzle>& latin,
                                               const grid::Model& model, grid::Box wide,
                                               Reading& reading) {
  constexpr int most_slips = 2;
  const std::array boxes{wide, grid::Box{wide.columns, wide.rows}};
  if (std::ranges::all_of(boxes,
                          [&](grid::Box box) { return clashes_in(model, box) > most_slips; }))
    return latin;
  const auto is_unique = [&](const Puzzle& puzzle) {
    return reading.count_solutions(puzzle, 2) == 1;
  };
  // A small Latin square that was written as a sign list may well be a Sudoku by chance.
  constexpr int least_telling_order = 9;
  const bool is_sign_list = reading.notation == Notation::plain_or_own;
  if (is_sign_list && is_unique(*latin)) return latin;
  for (const grid::Box box : std::span(boxes).first(wide.rows == wide.columns ? 1 : 2)) {
    auto sudoku = std::make_shared<Sudoku>(model, box);
    if ((!is_sign_list || model.order >= least_telling_order) && is_unique(*sudoku))
      return with_note(
          sudoku, reading,
          fmt::format("read as a Sudoku with boxes of {} × {}, which has exactly one solution",
                      box.rows, box.columns));
  }
  if (is_unique(*latin))
    return with_note(latin, reading, "read as a Latin square, which has exactly one solution");
  if (is_sign_list)
    return with_note(latin, reading,
                     "read as a Latin square in the sign-list format; if it is a "
                     "Sudoku, put a line 'sudoku' before it");
  reading.start.fail(
      "this could be a Sudoku or a Latin square (a Futoshiki without signs), and neither is "
      "quickly "
      "found to have exactly one solution; put a line 'sudoku' or 'futoshiki' before it, or use "
      "--kind");
}

// Boxes that are not shown are wide, unless only tall ones give the grid a solution.
std::shared_ptr<const Puzzle> as_sudoku(const grid::Model& model, Reading& reading) {
  if (reading.shown_box.rows > 0) return std::make_shared<Sudoku>(model, reading.shown_box);
  const std::optional<grid::Box> box = usual_box(model.order);
  if (!box)
    reading.start.fail("a Sudoku cannot be of order {}, as no boxes but rows and columns tile it",
                       model.order);
  auto wide = std::make_shared<Sudoku>(model, *box);
  if (box->rows == box->columns || reading.count_solutions(*wide, 1) != 0) return wide;
  auto tall = std::make_shared<Sudoku>(model, grid::Box{box->columns, box->rows});
  if (reading.count_solutions(*tall, 2) != 1) return wide;
  return with_note(tall, reading, "read with tall boxes, as it has no solution with wide ones");
}

// The evidence counts in this order: a header or --kind; boxes; a title; signs; the file's name.
std::shared_ptr<const Puzzle> decide(std::shared_ptr<const Puzzle> puzzle, Reading& reading) {
  const bool is_open = reading.named_kind.empty() && reading.notation != Notation::own;
  const bool is_sudoku = puzzle->kind() == own_kind || reading.named_kind == own_kind;
  if (reading.named_kind == lender && reading.notation == Notation::drawn_boxes)
    reading.start.fail("this grid has a Sudoku's boxes drawn in it, and a Futoshiki has none");
  if (!is_open && !is_sudoku) return puzzle;
  refuse_other_rules(*puzzle, reading);
  if (puzzle->kind() != lender) return puzzle;

  const grid::Model model = grid::model_in(puzzle->to_fields());
  if (is_sudoku || reading.notation == Notation::drawn_boxes) return as_sudoku(model, reading);
  const std::optional<grid::Box> box = model.order > 1 ? usual_box(model.order) : std::nullopt;
  if (!box || reading.title.kind == lender) return puzzle;
  if (reading.title.kind == own_kind || reading.shown_box.rows > 0)
    return as_sudoku(model, reading);
  if (!model.signs.empty()) return puzzle;
  const Title name = title_in_file_name(reading.start);
  refuse_other_rules(name);
  return name.kind == own_kind ? as_sudoku(model, reading)
                               : by_its_solutions(puzzle, model, *box, reading);
}

}  // namespace

const Borrowing from_futoshiki{lender, read_title, decide};

}  // namespace puzzlesat::sudoku
