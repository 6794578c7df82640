#pragma once

#include <array>
#include <vector>

#include "base/bits.hpp"
#include "native/search/cdcl.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"

namespace puzzlesat::native {

// MaskKernel's singles and bounds as propagators that can say why. The facts are "this cell holds
// this value" and, for cells with signs, "this cell is at least this value". Values count from 0.
//
// A fact's number packs its row, column and value, and no rule is stored as a clause, so there is
// nothing to load: three tables of masks stand for all the "exactly one" constraints.
class ExplainedGrid : public Rules {
 public:
  // `open` has the values left to each cell after MaskKernel::propagate().
  ExplainedGrid(const futoshiki::Futoshiki& puzzle, const std::vector<Mask>& open, Job& job);

  bool propagate(Fact fact) final;
  void undo(std::span<const Fact> facts) override;
  void explain(Fact fact, int rule, std::vector<Fact>& causes) final;

  // A cell is row × pitch + column, the pitch being a power of two.
  int cell_at(int row, int column) const { return row << shift_ | column; }
  Fact holds(int cell, int value) const { return (cell * stride_ + value) << 2; }
  Fact at_least(int cell, int value) const { return holds(cell, value) | 2; }
  static bool is_bound(Fact fact) { return (fact & 2) != 0; }
  Mask values_of(int cell) const { return left_[by_cell][cell]; }
  bool has_signs(int cell) const { return signs_start_[2 * cell] != signs_start_[2 * cell + 2]; }
  std::span<const int> greater_than(int cell) const { return neighbours(2 * cell); }
  std::span<const int> less_than(int cell) const { return neighbours(2 * cell + 1); }

  struct Place {
    int cell;
    int value;
  };
  Place place_of(Fact fact) const {
    const int cell = static_cast<int>(static_cast<std::uint64_t>(fact >> 2) * reciprocal_ >> 32);
    return {cell, (fact >> 2) - cell * stride_};
  }

  const int n;
  Learner learner;

 private:
  enum Rule { by_cell, by_row, by_column, bound_rises, bound_falls };

  // The three groups of which a fact "holds" must be the only true member.
  struct Group {
    int index;   // In left_.
    int member;  // The fact's bit there.
    int step;    // From one member's fact to the next.
  };
  std::array<Group, 3> groups_of(Place place) const {
    const int row = place.cell >> shift_;
    const int column = place.cell - (row << shift_);
    return {{{place.cell, place.value, 4},
             {cell_at(row, place.value), column, 4 * stride_},
             {cell_at(column, place.value), row, 4 * stride_ << shift_}}};
  }

  std::array<std::vector<Mask>, 3> left_;  // The members of each group that are not known false.

  std::span<const int> neighbours(int list) const {
    return {signs_.data() + signs_start_[list], signs_.data() + signs_start_[list + 1]};
  }
  void index_signs(const futoshiki::Futoshiki& puzzle);
  void open_cell(int cell, Mask values);
  bool on_placed(Fact fact, Place place);
  bool on_removed(Fact fact, Place place);
  bool on_at_least(Fact fact, Place place);
  bool on_less_than(Fact fact, Place place);

  int shift_;
  int stride_;  // One more than the order, as "at least n" is a fact too (and false).
  std::uint64_t reciprocal_;
  std::array<std::vector<Mask>, 3> at_start_;
  std::vector<int> signs_start_;
  std::vector<int> signs_;
};

}  // namespace puzzlesat::native
