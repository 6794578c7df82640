#include "native/tipover/planner/tip_limit.hpp"

namespace puzzlesat::native {

TipLimit::TipLimit(const FallGraph& graph, const PlanVariables& variables, const Cdcl& cdcl,
                   Budget& budget)
    : graph_(graph), variables_(variables), cdcl_(cdcl), layout_(graph.layout), budget_(budget) {}

// Cheapest paths by steps of price 0 or 1. Costs above the allowance all count as one more than it.
template <class Expand>
void TipLimit::spread(std::vector<int>& costs, int source, int allowance, Expand expand) {
  costs.assign(layout_.place_count(), allowance + 1);
  costs[source] = 0;
  for (queue_ = {source}; !queue_.empty();) {
    const int place = queue_.front();
    queue_.pop_front();
    budget_.spend(4);
    const auto step = [&](int next, int price) {
      if (costs[place] + price >= costs[next]) return;
      costs[next] = costs[place] + price;
      if (price == 0)
        queue_.push_front(next);
      else
        queue_.push_back(next);
    };
    for (const int next : layout_.neighbours[place]) step(next, 0);
    expand(place, step);
  }
}

bool TipLimit::reaches_target(int allowance) {
  spread(from_start_, layout_.start, allowance, [&](int place, const auto& step) {
    if (!layout_.is_crate(place)) return;
    for (const int fall : layout_.falls_of[place])
      if (!cdcl_.is_false(variables_.happens(fall)))
        for (const int next : layout_.falls[fall].touches) step(next, price_of(place));
  });
  return from_start_[layout_.target] <= allowance;
}

// The falls that are ruled out, and must stay so for every path to cost more than the allowance.
// On a cheap path that avoids these, the first fall that is ruled out would have been among them.
std::vector<Literal> TipLimit::missing_shortcuts(int allowance) {
  std::vector<Literal> missing;
  spread(to_target_, layout_.target, allowance, [&](int place, const auto& step) {
    for (const int node : graph_.beside[place]) {
      if (!graph_.is_fall(node)) continue;
      const Literal happens = variables_.happens(graph_.fall_at(node));
      const int crate = layout_.falls[graph_.fall_at(node)].crate;
      if (cdcl_.is_false(happens) &&
          from_start_[crate] + price_of(crate) + to_target_[place] <= allowance)
        missing.push_back(~happens);
      else
        step(crate, price_of(crate));
    }
  });
  sort_unique(missing);
  return missing;
}

std::optional<std::vector<Literal>> TipLimit::breach(int most_tips) {
  is_paid_.assign(layout_.crate_count, false);
  std::vector<int> tipped;
  for (int crate = 0; crate < layout_.crate_count; ++crate)
    if (cdcl_.is_true(PlanVariables::is_tipped(crate))) {
      is_paid_[crate] = true;
      tipped.push_back(crate);
    }
  int allowance = most_tips - static_cast<int>(tipped.size());
  if (reaches_target(allowance)) return std::nullopt;

  // Crates that lie on the way are not to blame: without them the path costs as much more.
  std::vector<Literal> nogood;
  for (const int crate : tipped) {
    is_paid_[crate] = false;
    if (reaches_target(allowance + 1)) {
      is_paid_[crate] = true;
      nogood.push_back(PlanVariables::is_tipped(crate));
    } else {
      ++allowance;
    }
  }
  // The last trial may have left other costs in from_start_.
  reaches_target(allowance);
  for (const Literal literal : missing_shortcuts(allowance)) nogood.push_back(literal);
  return nogood;
}

}  // namespace puzzlesat::native
