#include "native/tipover/planner.hpp"

namespace puzzlesat::native {

Planner::Planner(const FallGraph& fall_graph, Job& job)
    : PlanFacts(fall_graph, job),
      job_(job),
      finder_(*this, job.budget),
      limit_(*this, job.budget),
      index_of_crate_(graph.layout.crate_count, -1) {}

void Planner::demand_fewer_than(std::size_t tips) {
  most_tips_ = static_cast<int>(tips) - 1;
  learner.restart();
}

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

void Planner::list_later_tips() {
  const int count = static_cast<int>(chosen().size());
  later_.resize(count);
  for (int a = 0; a < count; ++a) {
    later_[a].clear();
    index_of_crate_[crate_of(chosen()[a])] = a;
  }
  for (int b = 0; b < count; ++b)
    for (const auto [first, fact] : orders_before(crate_of(chosen()[b])))
      if (index_of_crate_[first] >= 0 && learner.holds(fact))
        later_[index_of_crate_[first]].push_back(b);
  for (const int fall : chosen()) index_of_crate_[crate_of(fall)] = -1;
}

// Orders are made transitive, so that a cycle shows as a crate going both before and after another.
// True if that has added any.
bool Planner::close_order() {
  enum class Gap : std::uint8_t { unordered, none, some };
  list_later_tips();
  const int count = static_cast<int>(later_.size());
  const auto order = [&](int x, int y) {
    return precedes(crate_of(chosen()[x]), crate_of(chosen()[y]));
  };
  job_.budget.spend(count * count);
  next_.resize(count);
  bool grew = false;
  std::vector<Gap> gaps;
  for (int a = 0; a < count; ++a) {
    gaps.assign(count, Gap::unordered);
    for (const int b : later_[a]) gaps[b] = Gap::none;
    for (const int b : later_[a])
      for (const int c : later_[b]) {
        if (std::exchange(gaps[c], Gap::some) != Gap::unordered || a == c) continue;
        grew = true;
        learner.forbid({order(a, b), order(b, c), negation(order(a, c))});
      }
    next_[a] = later_[a];
    std::erase_if(next_[a], [&](int b) { return gaps[b] == Gap::some; });
  }
  return grew;
}

// A journey past other tips is mostly made of theirs, so it is not worth a search of its own.
bool Planner::follow_journeys() {
  if (!follow({Journey::start, Journey::target})) return false;
  for (std::size_t a = 0; a < chosen().size(); ++a) {
    const int fall = chosen()[a];
    if (next_[a].empty() && !follow({fall, Journey::target})) return false;
    if (!follow({Journey::start, crate_of(fall)})) return false;
    for (const int b : next_[a])
      if (!follow({fall, crate_of(chosen()[b])})) return false;
  }
  return true;
}

bool Planner::advance() {
  proposal_.reset();
  if (auto nogood = most_tips_ ? limit_.breach(*most_tips_) : std::nullopt) {
    learner.fail(std::move(*nogood));
    return true;
  }
  if (close_order()) return true;
  const std::size_t facts_before = learner.fact_count();
  if (!follow_journeys()) return true;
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
