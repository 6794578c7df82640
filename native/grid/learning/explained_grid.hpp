#pragma once

#include <array>
#include <vector>

#include "base/bits.hpp"
#include "native/grid/learning/candidates.hpp"
#include "native/search/cdcl.hpp"
#include "puzzles/grid/model.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat::native {

// grid::Propagator's singles and bounds as propagators that can say why. Only gaps are stored as
// nogoods, so there is little to load: tables of masks stand for all the "exactly one" constraints.
template <class Set>
class ExplainedGrid {
 public:
  // A candidate must be the only true one in three or four groups: the values of its cell, and the
  // places of its value in each of its units. These are the first rules.
  enum Rule { by_cell, by_row, by_column, by_box, bound_rises, bound_falls, rule_count };

  // For each of those, the members of each group. A group's index is row × n + column, or the
  // number of the row, column or box × n + value.
  using Groups = std::array<std::vector<Set>, 4>;

  // `open` has the values left to each cell after grid::Propagator's rules.
  ExplainedGrid(const grid::Model& puzzle, const std::vector<Set>& open, Cdcl& cdcl);

  // As in Theory.
  bool propagate(Literal literal);
  void undo(std::span<const Literal> literals);
  void explain(Literal literal, int rule, std::vector<Literal>& causes) const;

  const grid::Units& units() const { return units_; }
  // From the slot of a group's first member to that of each; see Candidates::slot().
  const int* slot_offsets(int rule) const { return slot_offsets_[rule].data(); }
  const Candidates& candidates() const { return candidates_; }
  const Groups& left() const { return left_; }  // The members that are not known false.
  const Groups& at_start() const { return at_start_; }
  const std::vector<Set>& domains() const { return left_[by_cell]; }

  // The product of the sizes of a candidate's groups.
  int crowding(Literal literal) const {
    int product = 1;
    for_all_groups(candidates_.of(literal), [&](Group group) {
      product *= size_of(left_[group.rule][group.index]);
      return true;
    });
    return product;
  }

  // The truth of each literal in a solution.
  std::function<bool(Literal)> truth_in(const Solution& solution) const;

 private:
  struct Group {
    int rule;
    int index;
    int member;      // The candidate's bit there.
    int first_slot;  // That of member 0.
  };

  Group group_of(Candidate candidate, int rule) const {
    const auto [row, column, box, value] = candidate;
    const int cell = row * n_ + column;
    if (rule == by_cell) return {rule, cell, value, candidates_.slot(cell, 0)};
    if (rule == by_row) return {rule, row * n_ + value, column, candidates_.slot(row * n_, value)};
    if (rule == by_column) return {rule, column * n_ + value, row, candidates_.slot(column, value)};
    const auto [unit, place] = units_.seats(cell).back();
    return {rule, box * n_ + value, place, candidates_.slot(units_.cell(unit, 0), value)};
  }

  // Stops as soon as visit(group) returns false.
  template <class Visit>
  [[gnu::always_inline]] bool for_all_groups(Candidate candidate, Visit visit) const {
    return visit(group_of(candidate, by_cell)) && visit(group_of(candidate, by_row)) &&
           visit(group_of(candidate, by_column)) &&
           (!has_boxes_ || visit(group_of(candidate, by_box)));
  }

  Literal holds(Group group, int member) const {
    return candidates_.holds_at(group.first_slot + slot_offsets_[group.rule][member]);
  }

  std::span<const int> neighbours(int list) const {
    return {signs_.data() + signs_start_[list], signs_.data() + signs_start_[list + 1]};
  }
  std::span<const int> greater_than(int cell) const { return neighbours(2 * cell); }
  std::span<const int> less_than(int cell) const { return neighbours(2 * cell + 1); }
  bool has_signs(int cell) const { return signs_start_[2 * cell] != signs_start_[2 * cell + 2]; }

  void index_signs(const std::vector<grid::Sign>& signs);
  void open_cell(int cell, Set values);
  void forbid_by_gap(grid::Gap gap);
  void restore(Candidate candidate);
  bool on_placed(Literal literal);
  bool on_removed(Literal literal);
  bool on_at_least(Literal literal);
  bool on_less_than(Literal literal);

  Cdcl& cdcl_;
  int n_;
  bool has_boxes_;
  grid::Units units_;
  Candidates candidates_;
  std::array<std::array<int, grid::max_order>, 4> slot_offsets_{};
  Groups left_;
  Groups at_start_;
  std::vector<int> signs_start_;  // Where each cell's two lists of neighbours start in signs_.
  std::vector<int> signs_;
};

}  // namespace puzzlesat::native
