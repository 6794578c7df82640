#pragma once

#include <array>
#include <vector>

#include "base/bits.hpp"
#include "native/search/cdcl.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"

namespace puzzlesat::native {

// MaskKernel's singles and bounds as propagators that can say why. The variables are "this cell
// holds this value" and, for cells with signs, "this cell is at least this value". Values count
// from 0.
//
// A variable's number packs its row, column and value, and no rule is stored as a clause, so there
// is nothing to load: three tables of masks stand for all the "exactly one" constraints.
template <class Set>
class ExplainedGrid {
 public:
  // `open` has the values left to each cell after MaskKernel::propagate().
  ExplainedGrid(const futoshiki::Futoshiki& puzzle, const std::vector<Set>& open, Cdcl& cdcl);

  // As in Theory.
  bool propagate(Literal literal);
  void undo(std::span<const Literal> literals);
  void explain(Literal literal, int rule, std::vector<Literal>& causes) const;

  // A cell is row × pitch + column, the pitch being a power of two.
  int cell_at(int row, int column) const { return row << shift_ | column; }
  Literal holds(int cell, int value) const { return Literal::of(2 * (cell * stride_ + value)); }
  Literal at_least(int cell, int value) const { return holds(cell, value).shifted(1); }
  // The cell that a literal speaks of, numbered as in the puzzle.
  int cell_of(Literal literal) const {
    const int cell = place_of(literal).cell;
    return (cell >> shift_) * n_ + (cell & ((1 << shift_) - 1));
  }
  static bool is_bound(Literal literal) { return literal.variable() % 2 != 0; }
  Set values_of(int cell) const { return left_[by_cell][cell]; }

  // The truth of each literal in a solution.
  std::function<bool(Literal)> truth_in(const Solution& solution) const;

 private:
  enum Rule { by_cell, by_row, by_column, bound_rises, bound_falls };

  struct Place {
    int cell;
    int value;
  };
  // Multiplying by the reciprocal is a division by the stride, and several times as fast.
  Place place_of(Literal literal) const {
    const int index = literal.variable() >> 1;
    const int cell = static_cast<int>(index * reciprocal_ >> 32);
    return {cell, index - cell * stride_};
  }

  // One of the three groups in which a literal "holds" must be the only true member: the values of
  // its cell, and the places of its value in its row and in its column.
  struct Group {
    int index;   // In left_.
    int member;  // The literal's bit there.
    int step;    // From one member's variable to the next.

    Literal sibling(Literal own, int other) const { return own.shifted((other - member) * step); }
  };
  std::array<Group, 3> groups_of(Place place) const {
    const int row = place.cell >> shift_;
    const int column = place.cell - (row << shift_);
    return {{{place.cell, place.value, 2},
             {cell_at(row, place.value), column, 2 * stride_},
             {cell_at(column, place.value), row, 2 * stride_ << shift_}}};
  }

  std::span<const int> neighbours(int list) const {
    return {signs_.data() + signs_start_[list], signs_.data() + signs_start_[list + 1]};
  }
  std::span<const int> greater_than(int cell) const { return neighbours(2 * cell); }
  std::span<const int> less_than(int cell) const { return neighbours(2 * cell + 1); }
  bool has_signs(int cell) const { return signs_start_[2 * cell] != signs_start_[2 * cell + 2]; }

  void index_signs(const futoshiki::Futoshiki& puzzle);
  void open_cell(int cell, Set values);
  void restore(Place place);
  bool on_placed(Literal literal, Place place);
  bool on_removed(Literal literal, Place place);
  bool on_at_least(Literal literal, Place place);
  bool on_less_than(Literal literal, Place place);

  Cdcl& cdcl_;
  int n_;
  int shift_;
  int stride_;  // One more than the order, as "at least n" is a variable too (and false).
  std::uint64_t reciprocal_;
  std::array<std::vector<Set>, 3> left_;  // The members of each group that are not known false.
  std::array<std::vector<Set>, 3> at_start_;
  std::vector<int> signs_start_;  // Where each cell's two lists of neighbours start in signs_.
  std::vector<int> signs_;
};

}  // namespace puzzlesat::native
