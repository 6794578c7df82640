#include "native/tipover/plan_variables.hpp"

namespace puzzlesat::native {

PlanFacts::PlanFacts(const FallGraph& fall_graph, Job& job)
    : graph(fall_graph), learner(*this, job), orders_before_(graph.layout.crate_count) {
  const tipover::Layout& layout = graph.layout;
  learner.add_variables(layout.crate_count + layout.fall_count());
  for (int crate = 0; crate < layout.crate_count; ++crate) {
    job.budget.spend(10);
    std::vector<Fact> goes_nowhere{is_tipped(crate)};
    for (const int fall : layout.falls_of[crate]) {
      goes_nowhere.push_back(negation(happens(fall)));
      learner.forbid({happens(fall), negation(is_tipped(crate))});
      for (const int other : layout.falls[fall].in_the_way)
        learner.forbid({happens(fall), negation(precedes(other, crate))});
    }
    learner.forbid(std::move(goes_nowhere));
  }
}

bool PlanFacts::propagate(Fact fact) {
  const int fall = variable_of(fact) - graph.layout.crate_count;
  if (fall < 0 || fall >= graph.layout.fall_count() || fact != happens(fall)) return true;
  chosen_.push_back(fall);
  return std::all_of(graph.rivals[fall].begin(), graph.rivals[fall].end(), [&](int rival) {
    return learner.imply(negation(happens(rival)), because(fact));
  });
}

void PlanFacts::undo(std::span<const Fact> /*facts*/) {
  while (!chosen_.empty() && !learner.holds(happens(chosen_.back()))) chosen_.pop_back();
}

// Every implication here names its one cause at once, so no rule is ever asked about.
void PlanFacts::explain(Fact /*fact*/, int /*rule*/, std::vector<Fact>& /*causes*/) {}

std::optional<Fact> PlanFacts::find_precedes(int first, int second) const {
  const auto found = order_variables_.find(key(first, second));
  if (found == order_variables_.end()) return std::nullopt;
  return fact_of(found->second + (first < second ? 0 : 1));
}

Fact PlanFacts::precedes(int first, int second) {
  if (const auto known = find_precedes(first, second)) return *known;
  const int variable = order_variables_[key(first, second)] = learner.add_variables(2);
  const Fact one_way = fact_of(variable);
  const Fact other_way = fact_of(variable + 1);
  const auto [lower, higher] = std::minmax(first, second);
  orders_before_[higher].push_back({lower, one_way});
  orders_before_[lower].push_back({higher, other_way});
  for (const Fact order : {one_way, other_way})
    for (const int crate : {first, second}) learner.forbid({order, negation(is_tipped(crate))});
  learner.forbid({one_way, other_way});
  learner.forbid({is_tipped(first), is_tipped(second), negation(one_way), negation(other_way)});
  return first < second ? one_way : other_way;
}

}  // namespace puzzlesat::native
