#include "native/tipover/journey.hpp"

namespace puzzlesat::native {

RouteFinder::RouteFinder(const FallGraph& graph, PlanVariables& variables, const Cdcl& cdcl,
                         Budget& budget)
    : variables_(variables),
      cdcl_(cdcl),
      graph_(graph),
      budget_(budget),
      before_origin_(graph_.layout.crate_count, not_made),
      before_goal_(graph_.layout.crate_count, not_made),
      costs_(graph_.size(), -1),
      came_from_(graph_.size()) {}

// A search asks about these orders at every step, and about no others.
void RouteFinder::index_orders(bool fill) {
  const auto index = [&](int second, std::vector<Literal>& before) {
    if (second < 0) return;
    for (const PlanVariables::Order& order : variables_.orders_before(second))
      before[order.first] = fill ? order.literal : not_made;
  };
  index(origin_, before_origin_);
  index(journey_.to, before_goal_);
}

inline RouteFinder::Condition RouteFinder::condition(int from, int to) const {
  const tipover::Layout& layout = graph_.layout;
  if (!graph_.is_fall(to)) {
    if (!layout.is_crate(to) || origin_ < 0 || to == goal_) return {};
    return {.is_impossible = to == origin_, .first = to, .second = origin_, .denied = true};
  }
  const int fall = graph_.fall_at(to);
  const int crate = layout.falls[fall].crate;
  if (crate == origin_ || crate == journey_.to) return {.is_impossible = true};
  if (from != crate)
    return {.is_impossible = origin_ < 0, .fall = fall, .first = crate, .second = origin_};
  if (journey_.to == Journey::target) return {.fall = fall};
  return {.fall = fall, .first = crate, .second = journey_.to};
}

// For a condition that has failed, `culprit` gets the literal to blame, if it takes one.
inline RouteFinder::Status RouteFinder::status(const Condition& condition, Literal* culprit) const {
  if (condition.is_impossible) return Status::failed;
  Status result = Status::met;
  const auto fails = [&](Literal literal) {
    if (!cdcl_.is_true(literal)) result = Status::open;
    if (cdcl_.is_false(literal) && culprit != nullptr) *culprit = ~literal;
    return cdcl_.is_false(literal);
  };
  if (condition.fall >= 0 && fails(variables_.happens(condition.fall))) return Status::failed;
  if (condition.first < 0) return result;
  const Literal order =
      (condition.second == origin_ ? before_origin_ : before_goal_)[condition.first];
  if (order == not_made) return Status::open;
  return fails(condition.denied ? ~order : order) ? Status::failed : result;
}

// Calls visit(neighbour, condition) for each step from `node`, or with `backwards` to it.
template <class Visit>
void RouteFinder::for_each_step(int node, bool backwards, Visit visit) const {
  const tipover::Layout& layout = graph_.layout;
  for (const int next : graph_.beside[node])
    visit(next, backwards ? condition(next, node) : condition(node, next));
  if (backwards && graph_.is_fall(node)) {
    const int crate = layout.falls[graph_.fall_at(node)].crate;
    visit(crate, condition(crate, node));
  } else if (!backwards && layout.is_crate(node)) {
    for (const int fall : layout.falls_of[node])
      visit(graph_.node_of(fall), condition(node, graph_.node_of(fall)));
  }
}

// Shortest paths where a step costs 1 if it needs a new fall or a new order, and 0 otherwise.
// Flattened, since GCC would otherwise leave calls in this hot loop.
[[gnu::flatten]] bool RouteFinder::search(bool backwards) {
  for (const int node : reached_) costs_[node] = -1;
  reached_ = {backwards ? goal_ : source_};
  costs_[reached_[0]] = 0;
  for (queue_ = {{reached_[0], 0}}; !queue_.empty();) {
    const auto [node, cost] = queue_.front();
    queue_.pop_front();
    if (node == (backwards ? source_ : goal_)) return true;
    if (cost > costs_[node]) continue;
    budget_.spend(std::ssize(graph_.beside[node]));
    for_each_step(node, backwards, [&, node = node, cost = cost](int next, const Condition& step) {
      if (costs_[next] >= 0 && costs_[next] <= cost) return;
      const Status state = status(step);
      const int price = state == Status::open && !step.denied ? 1 : 0;
      if (state == Status::failed || (costs_[next] >= 0 && costs_[next] <= cost + price)) return;
      if (costs_[next] < 0) reached_.push_back(next);
      costs_[next] = cost + price;
      came_from_[next] = node;
      if (price == 0)
        queue_.emplace_front(next, cost);
      else
        queue_.emplace_back(next, cost + 1);
    });
  }
  return false;
}

// Any route has to cross the edge of what a failed search reached.
std::vector<Literal> RouteFinder::frontier(bool backwards) const {
  std::vector<Literal> culprits;
  for (const int node : reached_)
    for_each_step(node, backwards, [&](int next, const Condition& step) {
      if (costs_[next] >= 0 || step.is_impossible) return;
      Literal culprit;
      [[maybe_unused]] const Status state = status(step, &culprit);
      assert(state == Status::failed);
      culprits.push_back(culprit);
    });
  sort_unique(culprits);
  return culprits;
}

bool RouteFinder::find(Journey journey, std::vector<Literal>& literals) {
  index_orders(/*fill=*/false);
  journey_ = journey;
  origin_ = journey.from == Journey::start ? -1 : graph_.layout.falls[journey.from].crate;
  index_orders(/*fill=*/true);
  source_ = journey.from == Journey::start ? graph_.layout.start : graph_.node_of(journey.from);
  goal_ = journey.to == Journey::target ? graph_.layout.target : journey.to;
  literals.clear();
  const bool has_route = search(/*backwards=*/false);
  if (!has_route) {
    literals = frontier(false);
    search(/*backwards=*/true);
    if (std::vector<Literal> other = frontier(true); other.size() < literals.size())
      literals = std::move(other);
    return false;
  }
  for (int node = goal_; node != source_; node = came_from_[node]) {
    const Condition step = condition(came_from_[node], node);
    if (step.fall >= 0) literals.push_back(variables_.happens(step.fall));
    if (step.first < 0) continue;
    const Literal order = variables_.precedes(step.first, step.second);
    literals.push_back(step.denied ? ~order : order);
  }
  return true;
}

}  // namespace puzzlesat::native
