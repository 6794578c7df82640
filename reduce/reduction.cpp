#include "reduce/reduction.hpp"

#include <queue>

#include "puzzles/tipover/formats.hpp"
#include "puzzles/tipover/layout.hpp"
#include "reduce/gadgets.hpp"

namespace puzzlesat::reduce {
namespace {

constexpr std::size_t most_clauses_with_gadget_labels = 12;

int middle_row(int band) { return track_offset + band * band_pitch; }
int return_row(int band) { return middle_row(band) + band_pitch / 2; }
int left_edge(int column) { return 1 + column * column_width; }

}  // namespace

std::string clause_text(std::span<const int> literals) {
  std::vector<std::string> names;
  for (const int literal : literals)
    names.push_back(fmt::format("{}x{}", literal < 0 ? "¬" : "", std::abs(literal)));
  return '(' + join(names, " ∨ ") + ')';
}

Reduction::Reduction(const sat::Formula& formula) : variable_count_(formula.variable_count()) {
  collect_clauses(formula);
  if (has_empty_clause_ || clauses_.empty()) {  // A gap that nothing bridges, or none at all.
    variables_.clear();
    board_ = tipover::TipOver(1, 3);
    board_.heights = {1, has_empty_clause_ ? 0 : 1, 1};
    board_.target = {0, 2};
    return;
  }
  const int bands = static_cast<int>(variables_.size());
  const int column_count = assign_columns();
  const double rows = 2.0 * track_offset + 1 + (bands - 1.0) * band_pitch;
  const double columns = 2 + 1.0 * column_count * column_width;
  if (rows * columns > max_board_cells)
    fail("the board would have {:.0f} by {:.0f} cells, more than the limit of {}", rows, columns,
         with_commas(max_board_cells));
  board_ = tipover::TipOver(static_cast<int>(rows), static_cast<int>(columns));

  for (const Clause& clause : clauses_) add_clause(clause);
  add_plain_wires(column_count);
  board_.start = {middle_row(0), 0};
  board_.target = {middle_row(bands - 1), board_.columns - 1};
}

// Leaves out repeated literals, clauses that always hold, and variables that then occur nowhere.
void Reduction::collect_clauses(const sat::Formula& formula) {
  formula.for_each_clause([&](std::span<const int> written) {
    // Each literal takes at least a column's width of a band.
    if (std::ssize(variables_) > max_board_cells / (2 * track_offset * column_width))
      fail("the board would have more cells than the limit of {}", with_commas(max_board_cells));
    std::vector<int> literals(written.begin(), written.end());
    tipover::sort_unique(literals);
    std::stable_sort(literals.begin(), literals.end(),
                     [](int a, int b) { return std::abs(a) < std::abs(b); });
    if (std::adjacent_find(literals.begin(), literals.end(),
                           [](int a, int b) { return a == -b; }) != literals.end())
      return;
    has_empty_clause_ = has_empty_clause_ || literals.empty();
    for (const int literal : literals) variables_.push_back(std::abs(literal));
    if (!literals.empty()) clauses_.push_back({std::move(literals)});
  });
  tipover::sort_unique(variables_);
  const auto band_of = [&](int literal) {
    return static_cast<int>(
        std::lower_bound(variables_.begin(), variables_.end(), std::abs(literal)) -
        variables_.begin());
  };
  for (Clause& clause : clauses_) {
    clause.first_band = band_of(clause.literals.front());
    clause.last_band = band_of(clause.literals.back());
  }
}

// Clauses whose bands do not overlap share a column. Taken by their first bands they need the
// fewest.
int Reduction::assign_columns() {
  std::stable_sort(clauses_.begin(), clauses_.end(),
                   [](const Clause& a, const Clause& b) { return a.first_band < b.first_band; });
  std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>>
      busy_until;
  for (Clause& clause : clauses_) {
    clause.column = static_cast<int>(busy_until.size());
    if (!busy_until.empty() && busy_until.top().first < clause.first_band) {
      clause.column = busy_until.top().second;
      busy_until.pop();
    }
    busy_until.emplace(clause.last_band, clause.column);
  }
  return static_cast<int>(busy_until.size());
}

void Reduction::add_clause(const Clause& clause) {
  const int left = left_edge(clause.column);
  const bool label_gadgets = clauses_.size() <= most_clauses_with_gadget_labels;
  add_label({middle_row(clause.first_band) - track_offset, left},
            {middle_row(clause.last_band) + track_offset, left + column_width - 1}, "clause",
            clause_text(clause.literals));
  auto literal = clause.literals.begin();
  for (int band = clause.first_band; band <= clause.last_band; ++band) {
    const int satisfying = std::abs(*literal) == variables_[band] ? *literal : 0;
    if (satisfying != 0) ++literal;
    for (const bool is_false_track : {false, true}) {
      if (satisfying == (is_false_track ? -variables_[band] : variables_[band])) continue;
      const Point slot{middle_row(band), left + (is_false_track ? slot_width : 0)};
      stamp(board_, claim, slot, /*mirrored=*/is_false_track);
      if (band == clause.first_band) stamp(board_, stop, slot);
      if (band == clause.last_band) stamp(board_, stop, slot, /*mirrored=*/true);
      const int free_row = slot.row + (is_false_track ? -2 : 2);
      if (label_gadgets)
        add_label({free_row, slot.column + 3}, {free_row, slot.column + slot_width - 1}, "gadget",
                  claim.name);
    }
    if (band == clause.last_band) break;
    stamp(board_, relay, {return_row(band), left});
    if (label_gadgets)
      add_label({return_row(band) - 1, left}, {return_row(band) + 1, left + column_width - 1},
                "gadget", relay.name);
  }
}

// Fills the slots that no clause took, and joins the bands along both edges.
void Reduction::add_plain_wires(int column_count) {
  const int bands = static_cast<int>(variables_.size());
  const int east = board_.columns - 1;
  const auto join_rows = [&](int column, int top, int bottom) {
    for (int row = std::max(top, 0); row <= std::min(bottom, board_.rows - 1); ++row)
      board_.heights[board_.index({row, column})] = 1;
  };
  for (int band = 0; band < bands; ++band) {
    const int middle = middle_row(band);
    for (int left = 1; left < east; left += slot_width)
      if (board_.height({middle, left}) == 0) stamp(board_, tracks, {middle, left});
    for (int column = 0; band + 1 < bands && column < column_count; ++column)
      if (const Point place{return_row(band), left_edge(column)}; board_.height(place) == 0)
        stamp(board_, wire, place);
    join_rows(0, return_row(band - 1), middle + track_offset);
    join_rows(east, middle - track_offset, return_row(band));
    add_label({middle - track_offset, 0}, {middle - track_offset, east}, "variable",
              fmt::format("x{}", variables_[band]));
    add_label({middle + track_offset, 0}, {middle + track_offset, east}, "variable",
              fmt::format("¬x{}", variables_[band]));
  }
}

void Reduction::add_label(Point corner, Point opposite, std::string_view role,
                          std::string_view text) {
  labels_.push_back(fmt::format("{} {} {} {} {} {}", corner.row + 1, corner.column + 1,
                                opposite.row + 1, opposite.column + 1, role, text));
}

std::string Reduction::to_text(std::string_view name) const {
  std::string text = header_line(board_.kind(), name);
  for (const std::string& label : labels_) text += "# label " + label + '\n';
  tipover::board_format.write(text, board_);
  return text;
}

// Every band has a claim, so the tipper cannot cross it without a tip, and the first tip there
// commits it to one track. The tall crate of a left slot is on the true track, and its short crate
// on the false one; in a right slot it is the other way round.
sat::Model Reduction::lift(const Solution& solution) const {
  sat::Model model;
  for (int variable = variable_count_; variable >= 1; --variable) model.make_true(-variable);
  const std::vector<tipover::Tip> tips = tipover::tips_of(solution);
  for (auto tip = tips.rbegin(); tip != tips.rend(); ++tip) {
    const int band = tip->crate.row / band_pitch;
    const int offset = tip->crate.row - middle_row(band);
    if (offset > track_offset) continue;  // A relay's crate.
    const bool is_true =
        offset == 0 ? (tip->crate.column - 1) % column_width < slot_width : offset < 0;
    model.make_true(is_true ? variables_[band] : -variables_[band]);
  }
  return model;
}

}  // namespace puzzlesat::reduce
