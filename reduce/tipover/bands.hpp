#pragma once

#include "reduce/clauses.hpp"
#include "reduce/intervals.hpp"
#include "reduce/reduction.hpp"
#include "reduce/tipover/gadgets.hpp"
#include "reduce/tipover/tipper.hpp"

namespace puzzlesat::reduce {

// SAT to TipOver. Each variable is a band that the tipper crosses on its true track or its false
// track. Each clause is a column, down which the falls carry one bit: "still unsatisfied".
class Bands final : public Reduction {
 public:
  Bands(const sat::Formula& formula, const GadgetSet& gadgets, const Names& names = {});

  const tipover::TipOver& puzzle() const override { return board_; }
  sat::Model lift(const Solution& solution) const override;
  sat::Model chosen_by(const Solution& start) const override { return with_tracks_of(start, {}); }
  std::optional<Solution> witness(Effort& effort) const override;

 private:
  int band_count() const { return static_cast<int>(clauses_.variables.size()); }
  int middle_row(int band) const { return gadgets_.edge_rows + band * gadgets_.band_pitch; }
  int return_row(int band) const { return middle_row(band) + gadgets_.band_pitch / 2; }
  int track_row(int band, bool value) const {
    return middle_row(band) + (value ? -gadgets_.track_offset : gadgets_.track_offset);
  }
  int left_edge(int column) const { return gadgets_.wire_step + column * gadgets_.column_width(); }
  bool is_trivial() const { return clauses_.has_empty_clause || clauses_.list.empty(); }

  sat::Model with_tracks_of(const Solution& solution, sat::Model model) const;
  void add_clause(int number);
  void add_plain_wires();
  void add_wire(Point from, Point to);
  void cross_band(int band, bool value, const std::vector<int>& satisfied_at, Tipper& tipper) const;
  void go_back(int band, const std::vector<int>& satisfied_at, Tipper& tipper) const;

  sat::Formula formula_;
  Clauses clauses_;
  const GadgetSet& gadgets_;
  std::vector<Interval> spans_;  // The bands of each clause.
  std::vector<int> columns_;     // Clauses whose bands do not overlap share a column.
  int column_count_ = 0;
  tipover::TipOver board_{1, 3};
};

}  // namespace puzzlesat::reduce
