#include "native/grid/learning/explained_grid.hpp"

#include <numeric>

#include "puzzles/grid/relations.hpp"

namespace puzzlesat::native {

template <class Set>
ExplainedGrid<Set>::ExplainedGrid(const grid::Model& puzzle, const std::vector<Set>& open,
                                  Cdcl& cdcl)
    : cdcl_(cdcl),
      n_(puzzle.order),
      has_boxes_(puzzle.has_boxes()),
      units_(puzzle),
      candidates_(n_, units_, open) {
  cdcl.add_variables(candidates_.variable_count());
  for (auto& table : left_) table.resize(n_ * n_);
  // The units of a layer all have the shape of its first.
  for (int member = 0; member < n_; ++member) {
    slot_offsets_[by_cell][member] = member;
    for (int layer = 0; layer < units_.layers(); ++layer)
      slot_offsets_[by_row + layer][member] = candidates_.slot(units_.cell(layer * n_, member), 0);
  }
  // Most signs beside a given hold whatever values are left. Their cells need no bounds.
  std::vector<grid::Sign> signs = puzzle.signs;
  std::erase_if(signs, [&](grid::Sign sign) {
    return highest(open[sign.smaller]) < lowest(open[sign.greater]);
  });
  index_signs(signs);
  for (int cell = 0; cell < n_ * n_; ++cell) open_cell(cell, open[cell]);
  at_start_ = left_;
  for (const grid::Gap gap : puzzle.gaps) forbid_by_gap(gap);
}

// Across a bar, a value needs one of the two beside it. Without a bar it rules those two out.
template <class Set>
void ExplainedGrid<Set>::forbid_by_gap(grid::Gap gap) {
  const std::vector<Set>& open = domains();
  if (at_most_one(open[gap.first]) || at_most_one(open[gap.second]))
    return;  // Propagation has seen to it.
  for (const grid::Arc arc : arcs_of(gap))
    for (const int value : Members(open[arc.other])) {
      std::vector<Literal> unsupported{candidates_.holds(arc.other, value)};
      for (const int beside :
           Members(supported(grid::Must::differ_by_one, bit<Set>(value)) & open[arc.cell])) {
        const Literal literal = candidates_.holds(arc.cell, beside);
        if (gap.has_bar) unsupported.push_back(~literal);
        if (!gap.has_bar && arc.other == gap.first) cdcl_.forbid({unsupported[0], literal});
      }
      if (gap.has_bar) cdcl_.forbid(std::move(unsupported));
    }
}

// A counting sort: the lengths of the lists, then their ends, then each list filled from its end.
template <class Set>
void ExplainedGrid<Set>::index_signs(const std::vector<grid::Sign>& signs) {
  signs_start_.assign(2 * n_ * n_ + 1, 0);
  for (const auto [smaller, greater] : signs) {
    ++signs_start_[2 * smaller];
    ++signs_start_[2 * greater + 1];
  }
  std::partial_sum(signs_start_.begin(), signs_start_.end(), signs_start_.begin());
  signs_.resize(2 * signs.size());
  const auto prepend = [&](int list, int cell) {
    --signs_start_[list];
    signs_[signs_start_[list]] = cell;
  };
  for (const auto [smaller, greater] : signs) {
    prepend(2 * smaller, greater);
    prepend(2 * greater + 1, smaller);
  }
}

// What grid::Propagator has settled needs no propagation here, as it applies these rules and more.
template <class Set>
void ExplainedGrid<Set>::open_cell(int cell, Set values) {
  assert(values != 0);
  cdcl_.fix(candidates_.at_least(cell, 0));
  cdcl_.fix(~candidates_.at_least(cell, n_));
  cdcl_.fix(~candidates_.holds(cell, n_));
  if (at_most_one(values)) cdcl_.fix(candidates_.holds(cell, lowest(values)));
  for (const int value : Members(values)) restore(candidates_.of(candidates_.holds(cell, value)));
}

template <class Set>
inline void ExplainedGrid<Set>::restore(Candidate candidate) {
  for_all_groups(candidate, [&](Group group) {
    left_[group.rule][group.index] |= bit<Set>(group.member);
    return true;
  });
}

template <class Set>
bool ExplainedGrid<Set>::propagate(Literal literal) {
  if (Candidates::is_bound(literal))
    return literal.is_negative() ? on_less_than(literal) : on_at_least(literal);
  return literal.is_negative() ? on_removed(literal) : on_placed(literal);
}

// A placed value removes its rivals, and fixes both bounds of its cell.
template <class Set>
bool ExplainedGrid<Set>::on_placed(Literal literal) {
  const Candidate candidate = candidates_.of(literal);
  const bool is_consistent = for_all_groups(
      candidate, [&](Group group) __attribute__((always_inline)) {
        for (const int rival : Members(left_[group.rule][group.index] & ~bit<Set>(group.member))) {
          const bool is_implied = cdcl_.imply(~holds(group, rival), because(literal));
          if (!is_implied) return false;
        }
        return true;
      });
  if (!is_consistent || !has_signs(candidates_.cell_of(candidate))) return is_consistent;
  const Literal from_here = Candidates::bound_of(literal);
  return cdcl_.imply(from_here, because(literal)) &&
         cdcl_.imply(~Candidates::above(from_here), because(literal));
}

// The last member of a group is true, and a bound steps over a value that is gone.
template <class Set>
bool ExplainedGrid<Set>::on_removed(Literal literal) {
  const Candidate candidate = candidates_.of(literal);
  const bool is_consistent = for_all_groups(
      candidate, [&](Group group) __attribute__((always_inline)) {
        Set& left = left_[group.rule][group.index];
        left &= ~bit<Set>(group.member);
        if (!at_most_one(left)) return true;
        // With no member left, this very one was the last, and implying it is the conflict.
        const int last = left == 0 ? group.member : lowest(left);
        return cdcl_.imply(holds(group, last), by_rule(group.rule));
      });
  if (!is_consistent || !has_signs(candidates_.cell_of(candidate))) return is_consistent;
  const Literal from_here = Candidates::bound_of(literal);
  const Literal from_next = Candidates::above(from_here);
  if (cdcl_.is_true(from_here)) return cdcl_.imply(from_next, by_rule(bound_rises));
  if (cdcl_.is_false(from_next)) return cdcl_.imply(~from_here, by_rule(bound_falls));
  return true;
}

// cell ≥ v: each greater neighbour is ≥ v + 1, and the cell loses the candidate below v.
template <class Set>
bool ExplainedGrid<Set>::on_at_least(Literal literal) {
  const Candidate least = candidates_.of(literal);
  const auto follows = [&](Literal consequence) {
    return cdcl_.imply(consequence, because(literal));
  };
  for (const int greater : greater_than(candidates_.cell_of(least))) {
    const bool is_consistent = follows(candidates_.at_least(greater, least.value + 1));
    if (!is_consistent) return false;
  }
  const Literal from_below = Candidates::below(literal);
  const bool is_consistent = follows(from_below) && follows(~Candidates::holds_of(from_below));
  if (!is_consistent || !cdcl_.is_false(Candidates::holds_of(literal))) return is_consistent;
  return cdcl_.imply(Candidates::above(literal), by_rule(bound_rises));
}

// cell < v: each smaller neighbour is less than the candidate below v, and the cell loses v.
template <class Set>
bool ExplainedGrid<Set>::on_less_than(Literal literal) {
  const Literal under_below = Candidates::below(literal);
  const Candidate greatest = candidates_.of(under_below);
  const auto follows = [&](Literal consequence) {
    return cdcl_.imply(consequence, because(literal));
  };
  for (const int smaller : less_than(candidates_.cell_of(greatest))) {
    const bool is_consistent = follows(~candidates_.at_least(smaller, greatest.value));
    if (!is_consistent) return false;
  }
  const bool is_consistent =
      follows(Candidates::above(literal)) && follows(~Candidates::holds_of(literal));
  if (!is_consistent || !cdcl_.is_false(Candidates::holds_of(under_below))) return is_consistent;
  return cdcl_.imply(under_below, by_rule(bound_falls));
}

template <class Set>
void ExplainedGrid<Set>::undo(std::span<const Literal> literals) {
  for (const Literal literal : literals)
    if (!Candidates::is_bound(literal) && literal.is_negative()) restore(candidates_.of(literal));
}

template <class Set>
void ExplainedGrid<Set>::explain(Literal literal, int rule, std::vector<Literal>& causes) const {
  if (rule == bound_rises) {
    const Literal from_below = Candidates::below(literal);
    causes.insert(causes.end(), {from_below, ~Candidates::holds_of(from_below)});
  } else if (rule == bound_falls) {
    causes.insert(causes.end(), {Candidates::above(literal), ~Candidates::holds_of(literal)});
  } else {
    const Group group = group_of(candidates_.of(literal), rule);
    const Set rivals = at_start_[rule][group.index] & ~bit<Set>(group.member);
    for (const int rival : Members(rivals)) causes.push_back(~holds(group, rival));
  }
}

template <class Set>
std::function<bool(Literal)> ExplainedGrid<Set>::truth_in(const Solution& solution) const {
  return [this, solution](Literal literal) {
    const Candidate candidate = candidates_.of(literal);
    const int actual = solution[candidates_.cell_of(candidate)] - 1;
    const bool is_true =
        Candidates::is_bound(literal) ? actual >= candidate.value : actual == candidate.value;
    return is_true != literal.is_negative();
  };
}

template class ExplainedGrid<Mask>;
template class ExplainedGrid<WideMask>;

}  // namespace puzzlesat::native
