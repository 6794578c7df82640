#include "native/tipover/tip_limit.hpp"

namespace puzzlesat::native {

TipLimit::TipLimit(const PlanFacts& facts, Budget& budget)
    : facts_(facts), layout_(facts.graph.layout), budget_(budget) {}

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
      if (!facts_.learner.is_false(facts_.happens(fall)))
        for (const int next : layout_.falls[fall].touches) step(next, price_of(place));
  });
  return from_start_[layout_.target] <= allowance;
}

// The falls that are ruled out, and must stay so for every path to cost more than the allowance.
// On a cheap path that avoids these, the first fall that is ruled out would have been among them.
std::vector<Fact> TipLimit::missing_shortcuts(int allowance) {
  const FallGraph& graph = facts_.graph;
  std::vector<Fact> missing;
  spread(to_target_, layout_.target, allowance, [&](int place, const auto& step) {
    for (const int node : graph.beside[place]) {
      if (!graph.is_fall(node)) continue;
      const Fact happens = facts_.happens(graph.fall_at(node));
      const int crate = layout_.falls[graph.fall_at(node)].crate;
      if (facts_.learner.is_false(happens) &&
          from_start_[crate] + price_of(crate) + to_target_[place] <= allowance)
        missing.push_back(negation(happens));
      else
        step(crate, price_of(crate));
    }
  });
  tipover::sort_unique(missing);
  return missing;
}

std::optional<std::vector<Fact>> TipLimit::breach(int most_tips) {
  is_paid_.assign(layout_.crate_count, false);
  std::vector<int> tipped;
  for (int crate = 0; crate < layout_.crate_count; ++crate)
    if (facts_.learner.holds(PlanFacts::is_tipped(crate))) {
      is_paid_[crate] = true;
      tipped.push_back(crate);
    }
  int allowance = most_tips - static_cast<int>(tipped.size());
  if (reaches_target(allowance)) return std::nullopt;

  // Crates that lie on the way are not to blame: without them the path costs as much more.
  std::vector<Fact> nogood;
  for (const int crate : tipped) {
    is_paid_[crate] = false;
    if (reaches_target(allowance + 1)) {
      is_paid_[crate] = true;
      nogood.push_back(PlanFacts::is_tipped(crate));
    } else {
      ++allowance;
    }
  }
  // The last trial may have left other costs in from_start_.
  reaches_target(allowance);
  for (const Fact fact : missing_shortcuts(allowance)) nogood.push_back(fact);
  return nogood;
}

}  // namespace puzzlesat::native
