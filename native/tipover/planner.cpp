#include "native/tipover/planner.hpp"

namespace puzzlesat::native {

Planner::Planner(const FallGraph& graph, Cdcl& cdcl, Budget& budget)
    : graph_(graph),
      cdcl_(cdcl),
      budget_(budget),
      variables_(graph, cdcl, budget),
      finder_(graph, variables_, cdcl, budget),
      limit_(graph, variables_, cdcl, budget),
      index_of_crate_(graph.layout.crate_count, -1) {
  cdcl.connect(*this);
}

// A fall rules out those that overlap it, and the other falls of its crate.
bool Planner::propagate(Literal literal) {
  const std::optional<int> fall = variables_.fall_of(literal);
  if (!fall) return true;
  chosen_.push_back(*fall);
  return std::all_of(graph_.rivals[*fall].begin(), graph_.rivals[*fall].end(), [&](int rival) {
    return cdcl_.imply(~variables_.happens(rival), because(literal));
  });
}

void Planner::undo(std::span<const Literal> /*literals*/) {
  while (!chosen_.empty() && !cdcl_.is_true(variables_.happens(chosen_.back()))) chosen_.pop_back();
}

void Planner::explain(Literal /*literal*/, int /*rule*/, std::vector<Literal>& /*causes*/) {
  assert(!"every implication here names its one cause at once");
}

void Planner::demand_fewer_than(std::size_t tips) {
  most_tips_ = static_cast<int>(tips) - 1;
  cdcl_.restart();
}

bool Planner::comes_before(int fall, int other) const {
  const auto order = variables_.find_precedes(crate_of(fall), crate_of(other));
  return fall != other && order && cdcl_.is_true(*order);
}

// Of all that is proposed, the most active literal is decided.
void Planner::propose(Literal literal) {
  const auto activity = [&](Literal of) { return cdcl_.activity().of(of.variable()); };
  if (cdcl_.is_unassigned(literal) && (!proposal_ || activity(literal) > activity(*proposal_)))
    proposal_ = literal;
}

// The nogood is the obstacles, and the literals that make the journey necessary.
void Planner::reject(Journey journey, std::vector<Literal> obstacles) {
  std::vector<Literal> nogood = std::move(obstacles);
  const bool from_start = journey.from == Journey::start;
  if (!from_start) nogood.push_back(variables_.happens(journey.from));
  if (journey.to != Journey::target)
    nogood.push_back(from_start ? PlanVariables::is_tipped(journey.to)
                                : variables_.precedes(crate_of(journey.from), journey.to));
  cdcl_.conflict(std::move(nogood));
}

// Proposes what the journey still needs. False if it has no route, which is a conflict.
bool Planner::follow(Journey journey) {
  const auto [entry, is_new] = routes_.try_emplace(journey);
  std::vector<Literal>& route = entry->second;
  budget_.spend(std::ssize(route) + 3);
  const auto is_broken = [&] {
    return std::any_of(route.begin(), route.end(),
                       [&](Literal literal) { return cdcl_.is_false(literal); });
  };
  // A route may make new orders, and one of them may be false at once.
  for (bool is_stale = is_new || is_broken(); is_stale; is_stale = is_broken()) {
    const bool has_route = finder_.find(journey, route);
    if (has_route) continue;
    reject(journey, std::move(route));
    routes_.erase(entry);
    return false;
  }
  for (const Literal literal : route) propose(literal);
  return true;
}

void Planner::list_later_tips() {
  const int count = static_cast<int>(chosen_.size());
  later_.resize(count);
  for (int a = 0; a < count; ++a) {
    later_[a].clear();
    index_of_crate_[crate_of(chosen_[a])] = a;
  }
  for (int b = 0; b < count; ++b)
    for (const PlanVariables::Order& order : variables_.orders_before(crate_of(chosen_[b])))
      if (index_of_crate_[order.first] >= 0 && cdcl_.is_true(order.literal))
        later_[index_of_crate_[order.first]].push_back(b);
  for (const int fall : chosen_) index_of_crate_[crate_of(fall)] = -1;
}

// Orders are made transitive, so that a cycle shows as a crate going both before and after another.
// True if that has added any.
bool Planner::close_order() {
  enum class Gap : std::uint8_t { unordered, none, some };
  list_later_tips();
  const int count = static_cast<int>(later_.size());
  budget_.spend(count * count);
  next_.resize(count);
  bool grew = false;
  std::vector<Gap> gaps;  // From a to each other tip.
  for (int a = 0; a < count; ++a) {
    gaps.assign(count, Gap::unordered);
    for (const int b : later_[a]) gaps[b] = Gap::none;
    for (const int b : later_[a])
      for (const int c : later_[b]) {
        const bool is_new = gaps[c] == Gap::unordered && c != a;
        gaps[c] = Gap::some;
        if (!is_new) continue;
        grew = true;
        cdcl_.forbid({precedes(a, b), precedes(b, c), ~precedes(a, c)});
      }
    next_[a] = later_[a];
    std::erase_if(next_[a], [&](int b) { return gaps[b] == Gap::some; });
  }
  return grew;
}

// A journey past other tips is mostly made of theirs, so it is not worth a search of its own.
bool Planner::follow_journeys() {
  if (!follow({Journey::start, Journey::target})) return false;
  for (std::size_t a = 0; a < chosen_.size(); ++a) {
    const int fall = chosen_[a];
    if (next_[a].empty() && !follow({fall, Journey::target})) return false;
    if (!follow({Journey::start, crate_of(fall)})) return false;
    for (const int b : next_[a])
      if (!follow({fall, crate_of(chosen_[b])})) return false;
  }
  return true;
}

// A tipped crate needs a direction, and in the end every two tips need an order.
void Planner::propose_the_rest() {
  for (int crate = 0; crate < graph_.layout.crate_count; ++crate)
    if (cdcl_.is_true(PlanVariables::is_tipped(crate)))
      for (const int fall : graph_.layout.falls_of[crate]) propose(variables_.happens(fall));
  for (int a = 0; a < std::ssize(chosen_) && !proposal_; ++a)
    for (int b = 0; b < std::ssize(chosen_) && !proposal_; ++b)
      if (a != b) propose(precedes(a, b));
}

bool Planner::branch() {
  proposal_.reset();
  if (auto nogood = most_tips_ ? limit_.breach(*most_tips_) : std::nullopt) {
    cdcl_.conflict(std::move(*nogood));
    return true;
  }
  const bool has_new_orders = close_order();
  if (has_new_orders) return true;
  const std::size_t trail_before = cdcl_.trail_size();
  const bool has_routes = follow_journeys();
  if (!has_routes) return true;
  propose_the_rest();
  if (cdcl_.trail_size() != trail_before) return true;  // New orders came with consequences.
  if (proposal_) cdcl_.decide(*proposal_);
  return proposal_.has_value();
}

std::vector<int> Planner::plan() const {
  assert(!most_tips_ || std::ssize(chosen_) <= *most_tips_);
  std::vector<int> falls = chosen_;
  std::sort(falls.begin(), falls.end(), [&](int a, int b) { return comes_before(a, b); });
  return falls;
}

}  // namespace puzzlesat::native
