#include "native/tipover/planner/plan_variables.hpp"

#include <numeric>

namespace puzzlesat::native {

PlanVariables::PlanVariables(const FallGraph& graph, Cdcl& cdcl, Budget& budget)
    : layout_(graph.layout),
      cdcl_(cdcl),
      first_made_(layout_.crate_count + layout_.fall_count() + 1) {
  cdcl.add_variables(first_made_);
  cdcl.fix(always());
  for (int crate = 0; crate < layout_.crate_count; ++crate) {
    budget.spend(10);
    std::vector<Literal> goes_nowhere{is_tipped(crate)};
    for (const int fall : layout_.falls_of[crate]) {
      goes_nowhere.push_back(~happens(fall));
      cdcl.forbid({happens(fall), ~is_tipped(crate)});
      for (const int other : layout_.falls[fall].in_the_way) {
        cdcl.forbid({happens(fall), ~precedes(other, crate)});
        cdcl.forbid({happens(fall), ~is_tipped(other)});
      }
    }
    cdcl.forbid(std::move(goes_nowhere));
  }
}

Literal PlanVariables::precedes(int first, int second) {
  assert(first != second);
  const auto [lower, higher] = std::minmax(first, second);
  const std::int64_t pair = std::int64_t{lower} * layout_.crate_count + higher;
  const auto [entry, is_new] = order_variables_.try_emplace(pair);
  if (is_new) {
    entry->second = cdcl_.add_variables(1);
    made_.emplace_back(Order{lower, higher});
  }
  return Literal::of(entry->second).negated_if(first > second);
}

Literal PlanVariables::make_selector() {
  made_.emplace_back();
  return Literal::of(cdcl_.add_variables(1));
}

std::optional<int> PlanVariables::crate_of(Literal literal) const {
  if (literal.variable() >= layout_.crate_count) return std::nullopt;
  return literal.variable();
}

std::optional<int> PlanVariables::fall_of(Literal literal) const {
  const int fall = literal.variable() - layout_.crate_count;
  if (fall < 0 || fall >= layout_.fall_count()) return std::nullopt;
  return fall;
}

std::optional<PlanVariables::Order> PlanVariables::order_of(Literal literal) const {
  if (literal.variable() < first_made_) return std::nullopt;
  std::optional<Order> order = made_[literal.variable() - first_made_];
  if (order && literal.is_negative()) std::swap(order->first, order->second);
  return order;
}

std::function<bool(Literal)> PlanVariables::truth_in(const std::vector<int>& falls) const {
  const int tip_count = static_cast<int>(falls.size());
  std::vector<int> ranks(layout_.crate_count);
  std::iota(ranks.begin(), ranks.end(), tip_count);
  for (int step = 0; step < tip_count; ++step) ranks[layout_.falls[falls[step]].crate] = step;
  const auto is_true = [this, falls, ranks, tip_count](Literal positive) {
    if (const auto crate = crate_of(positive)) return ranks[*crate] < tip_count;
    if (const auto fall = fall_of(positive))
      return std::count(falls.begin(), falls.end(), *fall) > 0;
    if (const auto order = order_of(positive)) return ranks[order->first] < ranks[order->second];
    return positive == always();
  };
  return [is_true](Literal literal) {
    return is_true(Literal::of(literal.variable())) != literal.is_negative();
  };
}

}  // namespace puzzlesat::native
