#include "native/tipover/planner/partial_order.hpp"

namespace puzzlesat::native {

PartialOrder::PartialOrder(int crate_count, PlanVariables& variables, Cdcl& cdcl)
    : variables_(variables),
      cdcl_(cdcl),
      before_(crate_count),
      after_(crate_count),
      marks_(crate_count) {}

bool PartialOrder::propagate(Literal literal) {
  if (const auto crate = variables_.crate_of(literal)) return propagate_crate(literal, *crate);
  if (const auto order = variables_.order_of(literal)) return propagate_order(literal, *order);
  return true;
}

bool PartialOrder::propagate_crate(Literal literal, int crate) {
  const bool is_tipped = !literal.is_negative();
  if (is_tipped) tipped_.push_back(crate);
  const std::vector<Link>& alike = is_tipped ? before_[crate] : after_[crate];
  return std::all_of(alike.begin(), alike.end(), [&](const Link& link) {
    return cdcl_.imply(PlanVariables::is_tipped(link.crate).negated_if(!is_tipped), by_rule(crate));
  });
}

bool PartialOrder::propagate_order(Literal literal, PlanVariables::Order order) {
  const auto [first, second] = order;
  orders_.push_back(order);
  before_[second].push_back({first, literal});
  after_[first].push_back({second, literal});
  const Literal first_is_tipped = PlanVariables::is_tipped(first);
  const Literal second_is_tipped = PlanVariables::is_tipped(second);
  if (cdcl_.is_true(second_is_tipped) && !cdcl_.imply(first_is_tipped, by_rule(second)))
    return false;
  if (cdcl_.is_false(first_is_tipped) && !cdcl_.imply(~second_is_tipped, by_rule(first)))
    return false;

  // Most of these orders are known already, and a mark is cheaper than finding their variable.
  mark_only(before_[second]);
  for (const Link& link : before_[first])
    if (!is_marked(link.crate) &&
        !cdcl_.imply(variables_.precedes(link.crate, second), by_rule(first)))
      return false;
  mark_only(after_[first]);
  for (const Link& link : after_[second])
    if (!is_marked(link.crate) &&
        !cdcl_.imply(variables_.precedes(first, link.crate), by_rule(second)))
      return false;
  return true;
}

void PartialOrder::undo() {
  while (!tipped_.empty() && !cdcl_.is_true(PlanVariables::is_tipped(tipped_.back())))
    tipped_.pop_back();
  while (!orders_.empty() && !cdcl_.is_true(after_[orders_.back().first].back().order)) {
    after_[orders_.back().first].pop_back();
    before_[orders_.back().second].pop_back();
    orders_.pop_back();
  }
}

void PartialOrder::explain(Literal literal, int through, std::vector<Literal>& causes) {
  if (const auto order = variables_.order_of(literal)) {
    causes.push_back(variables_.precedes(order->first, through));
    causes.push_back(variables_.precedes(through, order->second));
    return;
  }
  const int crate = variables_.crate_of(literal).value();
  causes.push_back(variables_.precedes(crate, through).negated_if(literal.is_negative()));
  causes.push_back(PlanVariables::is_tipped(through).negated_if(literal.is_negative()));
}

// Of the crates that are left, the one with the most before it comes before none of the others.
void PartialOrder::list_just_before(int crate, std::vector<int>& crates) {
  crates.clear();
  ++stamp_;
  for (;;) {
    int latest = -1;
    for (const Link& link : before_[crate])
      if (!is_marked(link.crate) &&
          (latest < 0 || before_[link.crate].size() > before_[latest].size()))
        latest = link.crate;
    if (latest < 0) return;
    crates.push_back(latest);
    marks_[latest] = stamp_;
    mark(before_[latest]);
  }
}

}  // namespace puzzlesat::native
