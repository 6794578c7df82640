#include "native/futoshiki/explained_grid.hpp"

#include <numeric>

namespace puzzlesat::native {

template <class Set>
ExplainedGrid<Set>::ExplainedGrid(const futoshiki::Futoshiki& puzzle, const std::vector<Set>& open,
                                  Cdcl& cdcl)
    : cdcl_(cdcl),
      n_(puzzle.order),
      shift_(std::bit_width(n_ - 1U)),
      stride_(n_ + 1),
      reciprocal_((std::uint64_t{1} << 32) / stride_ + 1) {
  const int cell_slots = n_ << shift_;
  cdcl.add_variables(2 * cell_slots * stride_);
  for (auto& table : left_) table.resize(cell_slots);
  index_signs(puzzle);
  for (int cell = 0; cell < n_ * n_; ++cell) open_cell(cell_at(cell / n_, cell % n_), open[cell]);
  at_start_ = left_;
}

// A counting sort: the lengths of the lists, then their ends, then each list filled from its end.
template <class Set>
void ExplainedGrid<Set>::index_signs(const futoshiki::Futoshiki& puzzle) {
  const auto slot = [&](int cell) { return cell_at(cell / n_, cell % n_); };
  signs_start_.assign(2 * left_[by_cell].size() + 1, 0);
  for (const auto [smaller, greater] : puzzle.signs) {
    ++signs_start_[2 * slot(smaller)];
    ++signs_start_[2 * slot(greater) + 1];
  }
  std::partial_sum(signs_start_.begin(), signs_start_.end(), signs_start_.begin());
  signs_.resize(2 * puzzle.signs.size());
  const auto prepend = [&](int list, int cell) {
    --signs_start_[list];
    signs_[signs_start_[list]] = cell;
  };
  for (const auto [smaller, greater] : puzzle.signs) {
    prepend(2 * slot(smaller), slot(greater));
    prepend(2 * slot(greater) + 1, slot(smaller));
  }
}

// What MaskKernel has settled needs no propagation here, as it applies these rules and more.
template <class Set>
void ExplainedGrid<Set>::open_cell(int cell, Set values) {
  assert(values != 0);
  for (int value = 0; value <= n_; ++value) {
    if (value <= lowest(values)) cdcl_.fix(at_least(cell, value));
    if (value > highest(values)) cdcl_.fix(~at_least(cell, value));
    if (value == n_ || !has(values, value)) cdcl_.fix(~holds(cell, value));
  }
  if (at_most_one(values)) cdcl_.fix(holds(cell, lowest(values)));
  for (const int value : Members(values)) restore({cell, value});
}

template <class Set>
inline void ExplainedGrid<Set>::restore(Place place) {
  const auto groups = groups_of(place);
  for (const Rule rule : {by_cell, by_row, by_column})
    left_[rule][groups[rule].index] |= bit<Set>(groups[rule].member);
}

template <class Set>
bool ExplainedGrid<Set>::propagate(Literal literal) {
  const Place place = place_of(literal);
  if (is_bound(literal))
    return literal.is_negative() ? on_less_than(literal, place) : on_at_least(literal, place);
  return literal.is_negative() ? on_removed(literal, place) : on_placed(literal, place);
}

// A placed value removes its rivals, and fixes both bounds of its cell.
template <class Set>
bool ExplainedGrid<Set>::on_placed(Literal literal, Place place) {
  const auto groups = groups_of(place);
  for (int rule = by_cell; rule <= by_column; ++rule) {
    const Group group = groups[rule];
    const Set rivals = left_[rule][group.index] & ~bit<Set>(group.member);
    for (const int rival : Members(rivals)) {
      const bool is_consistent = cdcl_.imply(~group.sibling(literal, rival), because(literal));
      if (!is_consistent) return false;
    }
  }
  if (!has_signs(place.cell)) return true;
  return cdcl_.imply(at_least(place.cell, place.value), because(literal)) &&
         cdcl_.imply(~at_least(place.cell, place.value + 1), because(literal));
}

// The last member of a group is true, and a bound steps over a value that is gone.
template <class Set>
bool ExplainedGrid<Set>::on_removed(Literal literal, Place place) {
  const auto groups = groups_of(place);
  for (int rule = by_cell; rule <= by_column; ++rule) {
    const Group group = groups[rule];
    Set& left = left_[rule][group.index];
    left &= ~bit<Set>(group.member);
    if (!at_most_one(left)) continue;
    // With no member left, this very one was the last, and implying it is the conflict.
    const int last = left == 0 ? group.member : lowest(left);
    const bool is_consistent = cdcl_.imply(group.sibling(~literal, last), by_rule(rule));
    if (!is_consistent) return false;
  }
  if (!has_signs(place.cell)) return true;
  const Literal from_here = at_least(place.cell, place.value);
  const Literal from_next = at_least(place.cell, place.value + 1);
  if (cdcl_.is_true(from_here)) return cdcl_.imply(from_next, by_rule(bound_rises));
  if (cdcl_.is_false(from_next)) return cdcl_.imply(~from_here, by_rule(bound_falls));
  return true;
}

// cell ≥ v: each greater neighbour is ≥ v + 1, and the cell loses v - 1.
template <class Set>
bool ExplainedGrid<Set>::on_at_least(Literal literal, Place place) {
  const auto [cell, value] = place;
  const auto follows = [&](Literal consequence) {
    return cdcl_.imply(consequence, because(literal));
  };
  for (const int greater : greater_than(cell)) {
    const bool is_consistent = follows(at_least(greater, value + 1));
    if (!is_consistent) return false;
  }
  const bool is_consistent = follows(at_least(cell, value - 1)) && follows(~holds(cell, value - 1));
  if (!is_consistent || !cdcl_.is_false(holds(cell, value))) return is_consistent;
  return cdcl_.imply(at_least(cell, value + 1), by_rule(bound_rises));
}

// cell < v: each smaller neighbour is < v - 1, and the cell loses v.
template <class Set>
bool ExplainedGrid<Set>::on_less_than(Literal literal, Place place) {
  const auto [cell, value] = place;
  const auto follows = [&](Literal consequence) {
    return cdcl_.imply(consequence, because(literal));
  };
  for (const int smaller : less_than(cell)) {
    const bool is_consistent = follows(~at_least(smaller, value - 1));
    if (!is_consistent) return false;
  }
  const bool is_consistent = follows(~at_least(cell, value + 1)) && follows(~holds(cell, value));
  if (!is_consistent || !cdcl_.is_false(holds(cell, value - 1))) return is_consistent;
  return cdcl_.imply(~at_least(cell, value - 1), by_rule(bound_falls));
}

template <class Set>
void ExplainedGrid<Set>::undo(std::span<const Literal> literals) {
  for (const Literal literal : literals)
    if (!is_bound(literal) && literal.is_negative()) restore(place_of(literal));
}

template <class Set>
void ExplainedGrid<Set>::explain(Literal literal, int rule, std::vector<Literal>& causes) const {
  const auto [cell, value] = place_of(literal);
  if (rule == bound_rises) {
    causes.insert(causes.end(), {at_least(cell, value - 1), ~holds(cell, value - 1)});
  } else if (rule == bound_falls) {
    causes.insert(causes.end(), {~at_least(cell, value + 1), ~holds(cell, value)});
  } else {
    const Group group = groups_of({cell, value})[rule];
    const Set rivals = at_start_[rule][group.index] & ~bit<Set>(group.member);
    for (const int rival : Members(rivals)) causes.push_back(~group.sibling(literal, rival));
  }
}

template <class Set>
std::function<bool(Literal)> ExplainedGrid<Set>::truth_in(const Solution& solution) const {
  return [this, solution](Literal literal) {
    const auto [cell, value] = place_of(literal);
    const int row = cell >> shift_;
    const int actual = solution[row * n_ + cell - cell_at(row, 0)] - 1;
    const bool is_true = is_bound(literal) ? actual >= value : actual == value;
    return is_true != literal.is_negative();
  };
}

template class ExplainedGrid<Mask>;
template class ExplainedGrid<WideMask>;

}  // namespace puzzlesat::native
