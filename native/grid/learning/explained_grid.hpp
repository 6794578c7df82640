#pragma once

#include <array>
#include <vector>

#include "base/bits.hpp"
#include "native/grid/learning/candidates.hpp"
#include "native/search/cdcl.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"

namespace puzzlesat::native {

// MaskKernel's singles and bounds as propagators that can say why. No rule is stored as a clause,
// so there is nothing to load: three tables of masks stand for all the "exactly one" constraints.
template <class Set>
class ExplainedGrid {
 public:
  // A candidate must be the only true one in three groups: the values of its cell, and the places
  // of its value in its row and in its column. These are the first three rules.
  enum Rule { by_cell, by_row, by_column, bound_rises, bound_falls, rule_count };

  // For each of those three, the members of each group. A group's index is row × n + column,
  // row × n + value, or column × n + value.
  using Groups = std::array<std::vector<Set>, 3>;

  // `open` has the values left to each cell after MaskKernel::propagate().
  ExplainedGrid(const futoshiki::Futoshiki& puzzle, const std::vector<Set>& open, Cdcl& cdcl);

  // As in Theory.
  bool propagate(Literal literal);
  void undo(std::span<const Literal> literals);
  void explain(Literal literal, int rule, std::vector<Literal>& causes) const;

  const Candidates& candidates() const { return candidates_; }
  const Groups& left() const { return left_; }  // The members that are not known false.
  const Groups& at_start() const { return at_start_; }
  const std::vector<Set>& domains() const { return left_[by_cell]; }

  // The product of the sizes of a candidate's three groups.
  int crowding(Literal literal) const {
    const auto groups = groups_of(candidates_.of(literal));
    int product = 1;
    for (const Rule rule : {by_cell, by_row, by_column})
      product *= size_of(left_[rule][groups[rule].index]);
    return product;
  }

  // The truth of each literal in a solution.
  std::function<bool(Literal)> truth_in(const Solution& solution) const;

 private:
  struct Group {
    int index;
    int member;      // The candidate's bit there.
    int first_slot;  // That of member 0; see Candidates::slot().
    int step;        // From one member's slot to the next.
  };
  std::array<Group, 3> groups_of(Candidate candidate) const {
    const auto [row, column, value] = candidate;
    const int cell = row * n_ + column;
    return {{{cell, value, candidates_.slot(cell, 0), 1},
             {row * n_ + value, column, candidates_.slot(row * n_, value), n_ + 1},
             {column * n_ + value, row, candidates_.slot(column, value), n_ * (n_ + 1)}}};
  }
  Literal holds(Group group, int member) const {
    return candidates_.holds_at(group.first_slot + member * group.step);
  }

  std::span<const int> neighbours(int list) const {
    return {signs_.data() + signs_start_[list], signs_.data() + signs_start_[list + 1]};
  }
  std::span<const int> greater_than(int cell) const { return neighbours(2 * cell); }
  std::span<const int> less_than(int cell) const { return neighbours(2 * cell + 1); }
  bool has_signs(int cell) const { return signs_start_[2 * cell] != signs_start_[2 * cell + 2]; }

  void index_signs(const std::vector<futoshiki::Sign>& signs);
  void open_cell(int cell, Set values);
  void restore(Candidate candidate);
  bool on_placed(Literal literal);
  bool on_removed(Literal literal);
  bool on_at_least(Literal literal);
  bool on_less_than(Literal literal);

  Cdcl& cdcl_;
  int n_;
  Candidates candidates_;
  Groups left_;
  Groups at_start_;
  std::vector<int> signs_start_;  // Where each cell's two lists of neighbours start in signs_.
  std::vector<int> signs_;
};

}  // namespace puzzlesat::native
