#include "puzzles/grid/table.hpp"

#include <map>

#include "puzzles/format.hpp"
#include "puzzles/grid/shown_boxes.hpp"

namespace puzzlesat::grid {
namespace {

// The rows of one grid, as one way of cutting them gives them.
class Cutting {
 public:
  Cutting(std::vector<TableLine> lines, Cut cut, bool among_answers) : cut_(cut) {
    cut_rows(std::move(lines));
    if (rows_.empty()) return;
    width_ = commonest_width();
    const bool has_a_grid_a_line = is_list_of_whole_grids();
    keep_rows(has_a_grid_a_line ? 1 : end_of_grid(among_answers));
    if (has_a_grid_a_line && rows_[0].size() == width_) fold_into_rows();
    is_one_line_ = has_a_grid_a_line;
    fitting_cells_ = count_fitting_cells();
  }

  bool is_empty() const { return rows_.empty(); }
  bool is_one_line() const { return is_one_line_; }
  std::size_t width() const { return width_; }
  const Line& first_line() const { return lines_.front().line; }
  const Lines& end() const { return lines_.back().after; }

  // A whole square is better than any near miss. Of those, the best has the most cells that fit.
  std::pair<bool, std::size_t> merit() const {
    return {
        rows_.size() == width_ && fitting_cells_ == width_ * width_ && width_ >= least_table_order,
        fitting_cells_};
  }

  // It is a grid, or has slips in a few rows.
  bool is_near() const {
    if (is_one_line_) return true;
    return width_ >= least_table_order && 2 * rows_.size() >= width_ &&
           3 * fitting_cells_ >= 2 * rows_.size() * width_;
  }

  // Throws InputError for a near miss.
  CellTable table() const {
    require_square();
    const Alphabet alphabet(rows_);
    CellTable table{.model = Model(static_cast<int>(width_)),
                    .counts_from_zero = alphabet.counts_from_zero(),
                    .doubt = doubt(alphabet),
                    .has_empty_fields = cut_ == Cut::fields};
    for (std::size_t cell = 0; cell < width_ * width_; ++cell)
      table.model.givens[cell] = value_at(cell / width_, cell % width_, alphabet);
    if (is_one_line_) return table;
    table.model.box = drawn_box(bars(), rows_before(&TableLine::follows_rule));
    table.has_drawn_boxes = table.model.has_boxes();
    if (!table.has_drawn_boxes)
      table.model.box = spaced_box(rows_, rows_before(&TableLine::follows_break));
    return table;
  }

 private:
  // A line without cells, such as one of commas alone, parts the rows as a blank one does.
  void cut_rows(std::vector<TableLine> lines) {
    const auto next_frame =
        std::ranges::find_if(lines.begin() + 1, lines.end(), &TableLine::follows_blank);
    const auto framed_rows = static_cast<int>(next_frame - lines.begin());
    bool follows_empty = false;
    for (TableLine& line : lines) {
      WrittenRow row = cut_row(line.text, cut_, framed_rows);
      if (row.empty()) {
        follows_empty = true;
        continue;
      }
      line.follows_blank = line.follows_blank || std::exchange(follows_empty, false);
      lines_.push_back(std::move(line));
      rows_.push_back(std::move(row));
    }
  }

  // Where two are as common, the earlier counts.
  std::size_t commonest_width() const {
    std::map<std::size_t, int> counts;
    for (const WrittenRow& row : rows_) ++counts[row.size()];
    return std::ranges::max(rows_, {}, [&](const WrittenRow& row) { return counts[row.size()]; })
        .size();
  }

  // Sixteen lines of sixteen cells could be one grid, or sixteen of order 4.
  bool is_list_of_whole_grids() const {
    const auto is_whole_or_odd = [&](const WrittenRow& row) {
      return row.size() != width_ || order_on_one_line(row) > 0;
    };
    return std::ranges::all_of(rows_, is_whole_or_odd) && cut_ != Cut::slots &&
           (rows_.size() < width_ / 2 || std::ranges::any_of(rows_, repeats_a_value));
  }

  // A grid ends at the first break after enough rows. One that is too short ends at a blank line,
  // if a whole grid comes after that.
  std::size_t end_of_grid(bool among_answers) const {
    if (among_answers && rows_.size() > width_) return width_;
    std::size_t last_blank = 0;
    std::size_t end = 1;
    for (; end < rows_.size() && (end < width_ || !lines_[end].follows_break()); ++end)
      if (lines_[end].follows_blank) last_blank = end;
    return last_blank > 0 && end - last_blank >= width_ ? last_blank : end;
  }

  std::size_t count_fitting_cells() const {
    const Alphabet alphabet(rows_);
    const auto fits = [&](const WrittenCell& cell) {
      return alphabet.value_of(cell.text).value_or(INT_MAX) <= static_cast<int>(width_);
    };
    std::size_t cells = 0;
    for (const WrittenRow& row : rows_)
      if (row.size() == width_ || is_one_line_) cells += std::ranges::count_if(row, fits);
    return cells;
  }

  void keep_rows(std::size_t count) {
    lines_.erase(lines_.begin() + count, lines_.end());
    rows_.resize(count);
  }

  void fold_into_rows() {
    const WrittenRow all = std::exchange(rows_, {})[0];
    width_ = order_on_one_line(all);
    for (auto first = all.begin(); first != all.end(); first += width_)
      rows_.emplace_back(first, first + width_);
    lines_.resize(width_, TableLine(lines_[0]));
  }

  void require_square() const {
    if (width_ > max_order && !is_one_line_)
      first_line().fail("this row has {} cells, and the largest order is {}", width_, max_order);
    for (std::size_t row = 0; row < rows_.size(); ++row)
      if (rows_[row].size() != width_)
        lines_[row].line.fail("this {} has {}, and others have {}", is_one_line_ ? "line" : "row",
                              counted(rows_[row].size(), "cell"), width_);
    if (rows_.size() != width_)
      lines_[std::min(width_, rows_.size() - 1)].line.fail(
          "the grid has {} of {}, and must be square{}", counted(rows_.size(), "row"),
          counted(width_, "cell"),
          rows_.size() > width_ ? " (put a blank line between the puzzles of a file)" : "");
  }

  // The first row and column count up from 0 or 1, after a corner that is blank.
  bool has_numbered_edges() const {
    const int first = number_of_word(rows_[0][1].text).value_or(-1);
    for (int at = 1; at < std::ssize(rows_); ++at)
      if (number_of_word(rows_[0][at].text) != first + at - 1 ||
          number_of_word(rows_[at][0].text) != first + at - 1)
        return false;
    return is_blank_word(rows_[0][0].text);
  }

  std::string_view doubt(const Alphabet& alphabet) const {
    if (has_numbered_edges())
      return "the first row and column seem to number the others; remove them, or else fill in "
             "their corner";
    if (!alphabet.is_doubtful()) return "";
    return "with both zeros and other blanks, the values may count from 0; write them from 1, and "
           "each blank alike";
  }

  int value_at(std::size_t row, std::size_t column, const Alphabet& alphabet) const {
    const Line& line = lines_[row].line;
    const std::string& word = rows_[row][column].text;
    const std::optional<int> value = alphabet.value_of(word);
    if (!value || (width_ < first_letter && is_letter(word[0]) && *value > 0))
      line.fail("{} is not a value or a blank", excerpt(word));
    if (*value > static_cast<int>(width_))
      throw ValueTooLarge(
          *line.file, line.number,
          fmt::format("the value {} is above the order, {}", excerpt(word), width_));
    return *value;
  }

  std::vector<Dividers> bars() const {
    std::vector<Dividers> all;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      Dividers& own = all.emplace_back(Dividers{lines_[row].line});
      for (int column = 0; column < std::ssize(rows_[row]); ++column)
        if (rows_[row][column].follows_bar) own.places.push_back(column);
    }
    return all;
  }

  template <class Follows>
  std::vector<int> rows_before(Follows follows) const {
    std::vector<int> counts;
    for (int row = 0; row < std::ssize(lines_); ++row)
      if (std::invoke(follows, lines_[row])) counts.push_back(row);
    return counts;
  }

  Cut cut_;
  std::vector<TableLine> lines_;  // One for each row.
  std::vector<WrittenRow> rows_;
  std::size_t width_ = 0;
  std::size_t fitting_cells_ = 0;
  bool is_one_line_ = false;
};

// A grid that writes any of its blanks writes them all, so its empty fields and spaces are no
// cells.
std::optional<Cutting> best_cutting(const Lines& start, bool among_answers) {
  const std::vector<TableLine> lines = coming_rows(start, among_answers);
  const auto writes_a_blank = [](const TableLine& line) {
    return line.text.find_first_of("._") != std::string::npos ||
           std::ranges::any_of(cut_row(line.text, Cut::words, 0), is_blank_word,
                               &WrittenCell::text);
  };
  std::vector<Cut> cuts{Cut::words, Cut::characters};
  if (std::ranges::none_of(lines, writes_a_blank))
    cuts.insert(cuts.end(), {Cut::fields, Cut::slots});
  std::optional<Cutting> best;
  for (const Cut cut : cuts) {
    if (lines.empty() || (best && best->merit().first)) break;
    Cutting cutting(lines, cut, among_answers);
    if (!cutting.is_empty() && (!best || cutting.merit() > best->merit()))
      best = std::move(cutting);
  }
  return best;
}

// The lines above a grid may give its number, its order, or the size of a box and one more number.
std::optional<Cutting> cutting_under_numbers(Lines lines, bool among_answers) {
  const std::string_view first = lines.next_content().value_or(Line()).content();
  std::vector<std::int64_t> numbers;
  for (const std::string_view field : fields_of(trim(first, [](char c) { return c == '.'; }), 4))
    numbers.push_back(std::clamp<std::int64_t>(to_integer(field).value_or(0), 0, INT_MAX));
  if (numbers.empty() || numbers.size() > 3 || std::ranges::count(numbers, 0) > 0)
    return std::nullopt;
  Lines after_digit = lines;
  const std::string_view second = after_digit.next_content().value_or(Line()).content();
  const bool has_digit = second.size() == 1 && is_digit(second[0]);
  std::optional<Cutting> cutting = best_cutting(has_digit ? after_digit : lines, among_answers);
  if (!cutting || cutting->is_one_line() || !cutting->is_near()) return std::nullopt;
  const auto order = static_cast<std::int64_t>(cutting->width());
  const bool is_box = numbers.size() < 3 && numbers.front() * numbers.back() == order;
  const bool is_index =
      numbers.size() == 1 && first.size() < least_table_order && cutting->merit().first;
  return is_box || (!has_digit && (numbers[0] == order || is_index)) ? cutting : std::nullopt;
}

std::optional<Cutting> next_grid(const Lines& lines, bool among_answers) {
  std::optional<Cutting> cutting = best_cutting(lines, among_answers);
  if (cutting && !cutting->merit().first)
    if (auto under = cutting_under_numbers(lines, among_answers)) return under;
  return cutting && cutting->is_near() ? cutting : std::nullopt;
}

// Lines of numbers under a grid could be its signs, and without them it would be another puzzle.
// They pass only as a grid, or as a near miss of one of the same order. Signs come in fours.
void require_nothing_astray(const Cutting& grid) {
  const std::optional<Line> next = grid.end().peek_content();
  if (!next || grid.is_one_line() || is_wrapping(next->content())) return;
  const std::optional<Cutting> other = next_grid(grid.end(), false);
  if (!other || !(other->merit().first || (other->width() == grid.width() && grid.width() > 4)))
    next->fail("{} follows a whole grid, and starts no other", excerpt(next->content()));
}

}  // namespace

std::optional<CellTable> take_table(Lines& lines, bool among_answers) {
  const std::optional<Cutting> cutting = next_grid(lines, among_answers);
  if (!cutting) return std::nullopt;
  CellTable table;
  try {
    table = cutting->table();
    if (!among_answers) require_nothing_astray(*cutting);
  } catch (const InputError&) {
    if (is_wrapping(cutting->first_line().content())) return std::nullopt;  // It is a title.
    table.fault = std::current_exception();
  }
  lines = cutting->end();
  return table;
}

}  // namespace puzzlesat::grid
