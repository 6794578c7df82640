#include "reduce/tipover/bands.hpp"

#include "sat/sat_solver.hpp"

namespace puzzlesat::reduce {
namespace {

constexpr std::size_t most_clauses_with_gadget_labels = 12;

}  // namespace

Bands::Bands(const sat::Formula& formula, const GadgetSet& gadgets, const Names& names)
    : formula_(formula), clauses_(formula, names), gadgets_(gadgets) {
  if (is_trivial()) {  // A gap that nothing bridges, or none at all.
    const int height = gadgets.wire_height;
    board_.heights = {height, clauses_.has_empty_clause ? 0 : height, 1};
    board_.target = {0, 2};
    return;
  }
  std::ranges::stable_sort(clauses_.list, {}, [](const Clause& own) { return std::abs(own[0]); });
  for (const Clause& clause : clauses_.list)
    spans_.push_back({clauses_.index_of(clause.front()), clauses_.index_of(clause.back())});
  columns_ = assign_tracks(spans_);
  column_count_ = track_count(columns_);

  // Upright wires keep their distance from the last slot, as flat ones need not.
  const int margins = gadgets.wire_step + 1 + (gadgets.wire_height > 1 ? gadgets.wire_step : 0);
  const double rows = 2.0 * gadgets.edge_rows + 1 + (band_count() - 1.0) * gadgets.band_pitch;
  const double columns = margins + 1.0 * column_count_ * gadgets.column_width();
  require_board_size(rows, columns);
  board_ = tipover::TipOver(static_cast<int>(rows), static_cast<int>(columns));

  for (int number = 0; number < std::ssize(spans_); ++number) add_clause(number);
  add_plain_wires();
  board_.start = {middle_row(0), 0};
  board_.target = {middle_row(band_count() - 1), board_.columns - 1};
  board_.heights[board_.index(board_.target)] = 1;
}

void Bands::add_clause(int number) {
  const Clause& clause = clauses_.list[number];
  const auto [first_band, last_band] = spans_[number];
  const int left = left_edge(columns_[number]);
  const int right = left + gadgets_.column_width() - 1;
  const bool labels_gadgets = clauses_.list.size() <= most_clauses_with_gadget_labels;
  add_label({middle_row(first_band) - gadgets_.edge_rows, left},
            {middle_row(last_band) + gadgets_.edge_rows, right}, "clause",
            clause_text(clause, clauses_.names));
  for (int band = first_band; band <= last_band; ++band) {
    for (const bool value : {true, false}) {
      const int literal = value ? clauses_.variables[band] : -clauses_.variables[band];
      if (std::ranges::find(clause, literal) != clause.end()) continue;
      const Point slot{middle_row(band), left + (value ? 0 : gadgets_.slot_width)};
      stamp(board_, gadgets_.claim, slot, /*mirrored=*/!value);
      if (band == first_band) stamp(board_, gadgets_.stop, slot);
      if (band == last_band) stamp(board_, gadgets_.stop, slot, /*mirrored=*/true);
      if (labels_gadgets)
        add_label({track_row(band, value), slot.column},
                  {slot.row, slot.column + gadgets_.slot_width - 1}, "gadget", "claim");
    }
    if (band == last_band) break;
    stamp(board_, gadgets_.relay, {return_row(band), left});
    if (labels_gadgets)
      add_label({return_row(band) - 1, left}, {return_row(band) + 1, right}, "gadget", "relay");
  }
}

// Along a row or a column, as far as the board goes.
void Bands::add_wire(Point from, Point to) {
  for (int row = from.row; row <= to.row; row += gadgets_.wire_step)
    for (int column = from.column; column <= to.column; column += gadgets_.wire_step)
      if (board_.is_inside({row, column}))
        board_.heights[board_.index({row, column})] = gadgets_.wire_height;
}

// Fills the slots that no clause took, and joins the bands along both edges.
void Bands::add_plain_wires() {
  const int east = board_.columns - 1;
  const int end = left_edge(column_count_);
  const auto fill_row = [&](int row, int width) {
    for (int left = left_edge(0); left < end; left += width)
      if (board_.height({row, left}) == 0) add_wire({row, left}, {row, left + width - 1});
    add_wire({row, end}, {row, east});
  };
  for (int band = 0; band < band_count(); ++band) {
    const bool is_last = band + 1 == band_count();
    for (const bool value : {true, false}) {
      const int row = track_row(band, value);
      fill_row(row, gadgets_.slot_width);
      add_label({row, 0}, {row, east}, "variable",
                literal_text(value ? clauses_.variables[band] : -clauses_.variables[band],
                             clauses_.names));
    }
    if (!is_last) fill_row(return_row(band), gadgets_.column_width());
    add_wire({band == 0 ? track_row(band, true) : return_row(band - 1), 0},
             {track_row(band, false), 0});
    add_wire({track_row(band, true), east},
             {is_last ? track_row(band, false) : return_row(band), east});
  }
}

sat::Model Bands::lift(const Solution& solution) const {
  return with_tracks_of(solution, clauses_.all_false());
}

// The first tip of a band that shows a track decides.
sat::Model Bands::with_tracks_of(const Solution& solution, sat::Model model) const {
  if (is_trivial()) return model;
  const std::vector<tipover::Tip> tips = tipover::tips_of(solution);
  for (auto tip = tips.rbegin(); tip != tips.rend(); ++tip) {
    const int band = (tip->crate.row - return_row(-1)) / gadgets_.band_pitch;
    const Point crate{tip->crate.row - middle_row(band), tip->crate.column - left_edge(0)};
    const auto value = gadgets_.is_on_upper_track(crate, column_count_ * gadgets_.column_width());
    if (value) model.make_true(*value ? clauses_.variables[band] : -clauses_.variables[band]);
  }
  return model;
}

// A clause's claims go south above the band that satisfies it, and north below.
void Bands::cross_band(int band, bool value, const std::vector<int>& satisfied_at,
                       Tipper& tipper) const {
  const int row = track_row(band, value);
  const int middle = middle_row(band);
  const int east = board_.columns - 1;
  tipper.go({row, 0}, {band == 0 ? 0 : return_row(band - 1), 0}, {track_row(band, false), 0});
  tipper.go({row, left_edge(0)}, {row, 0}, {row, left_edge(0) - 1});
  for (int slot = 0; slot < 2 * column_count_; ++slot) {
    const int left = left_edge(0) + slot * gadgets_.slot_width;
    const int right = left + gadgets_.slot_width;
    const int top = middle - gadgets_.claim_reach + (band > satisfied_at[slot / 2] ? 0 : 1);
    const int bottom = middle + gadgets_.claim_reach - (band < satisfied_at[slot / 2] ? 0 : 1);
    tipper.go({row, right}, {top, left}, {bottom, right - 1});
  }
  tipper.go({row, east}, {row, left_edge(column_count_)}, {row, east});
}

// The relays are passed by the lower lane above that band, and by the upper lane below.
void Bands::go_back(int band, const std::vector<int>& satisfied_at, Tipper& tipper) const {
  const int row = return_row(band);
  const int reach = gadgets_.band_pitch / 2 - gadgets_.claim_reach;
  const int east = board_.columns - 1;
  tipper.go({row, east}, {track_row(band, true), east}, {row, east});
  tipper.go({row, left_edge(column_count_)}, {row, left_edge(column_count_)}, {row, east});
  for (int column = column_count_ - 1; column >= 0; --column) {
    const bool goes_below = band < satisfied_at[column];
    tipper.go({row, left_edge(column)}, {row - reach + (goes_below ? 1 : 0), left_edge(column)},
              {row + reach - (goes_below ? 0 : 1), left_edge(column + 1)});
  }
  tipper.go({row, 0}, {row, 0}, {row, left_edge(0)});
}

std::optional<Solution> Bands::witness(Effort& effort) const {
  const auto model = sat::compacted(sat::linked_cadical())->solve(formula_, {}, effort);
  if (!model) return std::nullopt;
  if (is_trivial()) return Solution();
  const auto is_true = [&](int literal) { return model->is_true(sat::Lit(literal)); };
  Tipper tipper(board_, effort.budget);
  std::vector<int> satisfied_at(column_count_);  // For the clause that is in each column by now.
  std::size_t next = 0;
  for (int band = 0; band < band_count(); ++band) {
    for (; next < spans_.size() && spans_[next].first == band; ++next) {
      const Clause& clause = clauses_.list[next];
      satisfied_at[columns_[next]] = clauses_.index_of(*std::ranges::find_if(clause, is_true));
    }
    cross_band(band, is_true(clauses_.variables[band]), satisfied_at, tipper);
    if (band + 1 < band_count()) go_back(band, satisfied_at, tipper);
  }
  tipper.go(board_.target, {0, board_.target.column}, {board_.rows - 1, board_.target.column});
  return tipper.solution();
}

}  // namespace puzzlesat::reduce
