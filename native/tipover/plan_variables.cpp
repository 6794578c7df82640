#include "native/tipover/plan_variables.hpp"

namespace puzzlesat::native {

PlanVariables::PlanVariables(const FallGraph& graph, Cdcl& cdcl, Budget& budget)
    : layout_(graph.layout), cdcl_(cdcl), orders_before_(layout_.crate_count) {
  cdcl.add_variables(layout_.crate_count + layout_.fall_count());
  for (int crate = 0; crate < layout_.crate_count; ++crate) {
    budget.spend(10);
    std::vector<Literal> goes_nowhere{is_tipped(crate)};
    for (const int fall : layout_.falls_of[crate]) {
      goes_nowhere.push_back(~happens(fall));
      cdcl.forbid({happens(fall), ~is_tipped(crate)});
      for (const int other : layout_.falls[fall].in_the_way)
        cdcl.forbid({happens(fall), ~precedes(other, crate)});
    }
    cdcl.forbid(std::move(goes_nowhere));
  }
}

std::optional<int> PlanVariables::fall_of(Literal literal) const {
  const int fall = literal.variable() - layout_.crate_count;
  if (literal.is_negative() || fall < 0 || fall >= layout_.fall_count()) return std::nullopt;
  return fall;
}

std::optional<Literal> PlanVariables::find_precedes(int first, int second) const {
  const auto found = order_variables_.find(key(first, second));
  if (found == order_variables_.end()) return std::nullopt;
  return Literal::of(found->second + (first < second ? 0 : 1));
}

Literal PlanVariables::precedes(int first, int second) {
  assert(first != second);
  if (const auto known = find_precedes(first, second)) return *known;
  const int variable = cdcl_.add_variables(2);
  order_variables_[key(first, second)] = variable;
  const Literal one_way = Literal::of(variable);
  const Literal other_way = Literal::of(variable + 1);
  const auto [lower, higher] = std::minmax(first, second);
  for (const Order order : {Order{lower, higher, one_way}, Order{higher, lower, other_way}}) {
    orders_.push_back(order);
    orders_before_[order.second].push_back(order);
  }
  for (const Literal order : {one_way, other_way})
    for (const int crate : {first, second}) cdcl_.forbid({order, ~is_tipped(crate)});
  cdcl_.forbid({one_way, other_way});
  cdcl_.forbid({is_tipped(first), is_tipped(second), ~one_way, ~other_way});
  return first < second ? one_way : other_way;
}

std::function<bool(Literal)> PlanVariables::truth_in(const std::vector<int>& falls) const {
  constexpr int never = -1;
  std::vector<int> tipped_at(layout_.crate_count, never);
  for (int step = 0; step < std::ssize(falls); ++step)
    tipped_at[layout_.falls[falls[step]].crate] = step;
  const auto is_true = [this, falls, tipped_at](int variable) {
    if (variable < layout_.crate_count) return tipped_at[variable] != never;
    if (const auto fall = fall_of(Literal::of(variable)))
      return std::count(falls.begin(), falls.end(), *fall) > 0;
    const Order& order = orders_[variable - layout_.crate_count - layout_.fall_count()];
    return tipped_at[order.first] != never && tipped_at[order.first] < tipped_at[order.second];
  };
  return
      [is_true](Literal literal) { return is_true(literal.variable()) != literal.is_negative(); };
}

}  // namespace puzzlesat::native
