#include "native/futoshiki/explained_grid.hpp"

#include <numeric>

namespace puzzlesat::native {

ExplainedGrid::ExplainedGrid(const futoshiki::Futoshiki& puzzle, const std::vector<Mask>& open,
                             Job& job)
    : n(puzzle.order),
      learner(*this, job),
      shift_(std::bit_width(n - 1U)),
      stride_(n + 1),
      reciprocal_((std::uint64_t{1} << 32) / stride_ + 1) {
  const int cell_slots = n << shift_;
  learner.add_variables(2 * cell_slots * stride_);
  for (auto& table : left_) table.resize(cell_slots);
  index_signs(puzzle);
  for (int cell = 0; cell < n * n; ++cell) open_cell(cell_at(cell / n, cell % n), open[cell]);
  at_start_ = left_;
}

void ExplainedGrid::index_signs(const futoshiki::Futoshiki& puzzle) {
  const auto slot = [&](int cell) { return cell_at(cell / n, cell % n); };
  signs_start_.assign(2 * left_[by_cell].size() + 1, 0);
  for (const auto [smaller, greater] : puzzle.signs) {
    ++signs_start_[2 * slot(smaller)];
    ++signs_start_[2 * slot(greater) + 1];
  }
  std::partial_sum(signs_start_.begin(), signs_start_.end(), signs_start_.begin());
  signs_.resize(2 * puzzle.signs.size());
  for (const auto [smaller, greater] : puzzle.signs) {
    signs_[--signs_start_[2 * slot(smaller)]] = slot(greater);
    signs_[--signs_start_[2 * slot(greater) + 1]] = slot(smaller);
  }
}

// What MaskKernel has settled needs no propagation here, as it applies these rules and more.
void ExplainedGrid::open_cell(int cell, Mask values) {
  for (int value = 0; value <= n; ++value) {
    if (value <= lowest(values)) learner.assume_for_good(at_least(cell, value));
    if (value > highest(values)) learner.assume_for_good(negation(at_least(cell, value)));
    if (value == n || !has(values, value)) learner.assume_for_good(negation(holds(cell, value)));
  }
  if (at_most_one(values)) learner.assume_for_good(holds(cell, lowest(values)));
  for (const int value : Members(values)) {
    const auto groups = groups_of({cell, value});
    for (int kind = 0; kind < 3; ++kind)
      left_[kind][groups[kind].index] |= bit(groups[kind].member);
  }
}

bool ExplainedGrid::propagate(Fact fact) {
  const Place place = place_of(fact);
  switch (fact & 3) {
    case 0:
      return on_placed(fact, place);
    case 1:
      return on_removed(fact, place);
    case 2:
      return on_at_least(fact, place);
    default:
      return on_less_than(fact, place);
  }
}

bool ExplainedGrid::on_placed(Fact fact, Place place) {
  const auto groups = groups_of(place);
  for (int kind = 0; kind < 3; ++kind) {
    const auto [index, member, step] = groups[kind];
    for (const int rival : Members(left_[kind][index] & ~bit(member)))
      if (!learner.imply(negation(fact + (rival - member) * step), because(fact))) return false;
  }
  return !has_signs(place.cell) ||
         (learner.imply(at_least(place.cell, place.value), because(fact)) &&
          learner.imply(negation(at_least(place.cell, place.value + 1)), because(fact)));
}

bool ExplainedGrid::on_removed(Fact fact, Place place) {
  const auto groups = groups_of(place);
  for (int kind = 0; kind < 3; ++kind) {
    const auto [index, member, step] = groups[kind];
    const Mask left = left_[kind][index] &= ~bit(member);
    if (!at_most_one(left)) continue;
    // With no member left, this very one was the last, and implying it is the conflict.
    const int last = left == 0 ? member : lowest(left);
    if (!learner.imply(negation(fact) + (last - member) * step, by_rule(kind))) return false;
  }
  if (!has_signs(place.cell)) return true;
  const Fact from_here = at_least(place.cell, place.value);
  const Fact from_next = at_least(place.cell, place.value + 1);
  if (learner.holds(from_here)) return learner.imply(from_next, by_rule(bound_rises));
  return !learner.is_false(from_next) || learner.imply(negation(from_here), by_rule(bound_falls));
}

bool ExplainedGrid::on_at_least(Fact fact, Place place) {
  const auto [cell, value] = place;
  for (const int greater : greater_than(cell))
    if (!learner.imply(at_least(greater, value + 1), because(fact))) return false;
  return learner.imply(at_least(cell, value - 1), because(fact)) &&
         learner.imply(negation(holds(cell, value - 1)), because(fact)) &&
         (!learner.is_false(holds(cell, value)) ||
          learner.imply(at_least(cell, value + 1), by_rule(bound_rises)));
}

bool ExplainedGrid::on_less_than(Fact fact, Place place) {
  const auto [cell, value] = place;
  for (const int smaller : less_than(cell))
    if (!learner.imply(negation(at_least(smaller, value - 1)), because(fact))) return false;
  return learner.imply(negation(at_least(cell, value + 1)), because(fact)) &&
         learner.imply(negation(holds(cell, value)), because(fact)) &&
         (!learner.is_false(holds(cell, value - 1)) ||
          learner.imply(negation(at_least(cell, value - 1)), by_rule(bound_falls)));
}

void ExplainedGrid::undo(std::span<const Fact> facts) {
  for (const Fact fact : facts) {
    if ((fact & 3) != 1) continue;
    const auto groups = groups_of(place_of(fact));
    for (int kind = 0; kind < 3; ++kind)
      left_[kind][groups[kind].index] |= bit(groups[kind].member);
  }
}

void ExplainedGrid::explain(Fact fact, int rule, std::vector<Fact>& causes) {
  const auto [cell, value] = place_of(fact);
  if (rule == bound_rises) {
    causes.insert(causes.end(), {at_least(cell, value - 1), negation(holds(cell, value - 1))});
  } else if (rule == bound_falls) {
    causes.insert(causes.end(),
                  {negation(at_least(cell, value + 1)), negation(holds(cell, value))});
  } else {
    const auto [index, member, step] = groups_of({cell, value})[rule];
    for (const int rival : Members(at_start_[rule][index] & ~bit(member)))
      causes.push_back(negation(fact + (rival - member) * step));
  }
}

}  // namespace puzzlesat::native
