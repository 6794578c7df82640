#include "native/tipover/planner.hpp"

namespace puzzlesat::native {

Planner::Planner(const FallGraph& fall_graph, Job& job)
    : PlanFacts(fall_graph, job), job_(job), finder_(*this, job.budget) {}

bool Planner::comes_before(int fall, int other) const {
  const auto order = find_precedes(crate_of(fall), crate_of(other));
  return fall != other && order && learner.holds(*order);
}

void Planner::propose(Fact fact) {
  const auto activity = [&](Fact of) { return learner.activity.of(variable_of(of)); };
  if (learner.is_open(fact) && (!proposal_ || activity(fact) > activity(*proposal_)))
    proposal_ = fact;
}

// Proposes what the journey still needs. False if it has no route, and the learner has been told.
bool Planner::follow(Journey journey) {
  const auto [entry, is_new] = routes_.try_emplace(journey);
  std::vector<Fact>& route = entry->second;
  job_.budget.spend(std::ssize(route) + 3);
  const auto is_broken = [&] {
    return std::any_of(route.begin(), route.end(),
                       [&](Fact fact) { return learner.is_false(fact); });
  };
  for (bool stale = is_new; stale || is_broken(); stale = false) {
    if (finder_.find(journey, route)) continue;
    std::vector<Fact> nogood = std::move(route);
    routes_.erase(entry);
    if (journey.from != Journey::start) nogood.push_back(happens(journey.from));
    if (journey.to != Journey::target)
      nogood.push_back(journey.from == Journey::start
                           ? is_tipped(journey.to)
                           : precedes(crate_of(journey.from), journey.to));
    learner.fail(std::move(nogood));
    return false;
  }
  for (const Fact fact : route) propose(fact);
  return true;
}

// Orders are made transitive, so that a cycle shows as a crate going both before and after another.
bool Planner::close_order() {
  const std::vector<int> falls = chosen();
  const int count = static_cast<int>(falls.size());
  job_.budget.spend(count * count);
  std::vector<std::vector<int>> later(count);
  std::vector<bool> before(count * count);
  for (int a = 0; a < count; ++a)
    for (int b = 0; b < count; ++b)
      if (comes_before(falls[a], falls[b])) {
        before[a * count + b] = true;
        later[a].push_back(b);
      }
  bool grew = false;
  for (int a = 0; a < count; ++a)
    for (const int b : later[a])
      for (const int c : later[b]) {
        if (before[a * count + c] || a == c) continue;
        before[a * count + c] = grew = true;
        const auto order = [&](int x, int y) {
          return precedes(crate_of(falls[x]), crate_of(falls[y]));
        };
        learner.forbid({order(a, b), order(b, c), negation(order(a, c))});
      }
  return grew;
}

bool Planner::advance() {
  proposal_.reset();
  if (close_order()) return true;
  const std::size_t facts_before = learner.fact_count();
  if (!follow({Journey::start, Journey::target})) return true;
  for (const int fall : chosen()) {
    if (!follow({fall, Journey::target}) || !follow({Journey::start, crate_of(fall)})) return true;
    for (const int other : chosen())
      if (comes_before(fall, other) && !follow({fall, crate_of(other)})) return true;
  }
  for (int crate = 0; crate < graph.layout.crate_count; ++crate)
    if (learner.holds(is_tipped(crate)))
      for (const int fall : graph.layout.falls_of[crate]) propose(happens(fall));
  for (const int fall : chosen())
    for (const int other : chosen())
      if (!proposal_ && fall != other) propose(precedes(crate_of(fall), crate_of(other)));
  if (learner.fact_count() != facts_before) return true;  // New orders came with consequences.
  if (proposal_) learner.decide(*proposal_);
  return proposal_.has_value();
}

std::vector<int> Planner::plan() const {
  std::vector<int> falls = chosen();
  std::sort(falls.begin(), falls.end(), [&](int a, int b) { return comes_before(a, b); });
  return falls;
}

}  // namespace puzzlesat::native
