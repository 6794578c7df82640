#include "native/tipover/planner/route_finder.hpp"

namespace puzzlesat::native {
namespace {

constexpr int no_node = -1;

// Nodes with no way at all get a distance beyond all others.
std::vector<int> distances_of(const ShortestPaths& paths) {
  std::vector<int> distances = paths.distances();
  const int beyond = 2 * distances[paths.settled().back()] + 100;
  std::replace(distances.begin(), distances.end(), ShortestPaths::far, beyond);
  return distances;
}

int plain_price(const tipover::Layout::Fall& fall, const PlannerTuning& tuning) {
  return tuning.tip_price + tuning.clearing_price * static_cast<int>(fall.in_the_way.size());
}

std::vector<int> measure_from_start(const FallGraph& graph, const PlannerTuning& tuning) {
  ShortestPaths paths(graph.size());
  paths.offer(graph.layout.start, 0);
  paths.settle([&](int node, int distance) {
    for (const int next : graph.beside[node])
      if (!graph.is_fall(next)) paths.offer(next, distance);
    if (!graph.layout.is_crate(node)) return;
    for (const int fall : graph.layout.falls_of[node])
      paths.offer(graph.node_of(fall), distance + plain_price(graph.layout.falls[fall], tuning));
  });
  return distances_of(paths);
}

std::vector<int> measure_to_target(const FallGraph& graph, const PlannerTuning& tuning) {
  ShortestPaths paths(graph.size());
  paths.offer(graph.layout.target, 0);
  paths.settle([&](int node, int distance) {
    if (graph.is_fall(node)) {
      const tipover::Layout::Fall& fall = graph.layout.falls[graph.fall_at(node)];
      paths.offer(fall.crate, distance + plain_price(fall, tuning));
    } else {
      for (const int next : graph.beside[node]) paths.offer(next, distance);
    }
  });
  return distances_of(paths);
}

}  // namespace

RouteFinder::RouteFinder(const FallGraph& graph, const JourneyRules& rules,
                         const Restriction& restriction, const PlannerTuning& tuning,
                         Budget& budget)
    : graph_(graph),
      rules_(rules),
      restriction_(restriction),
      budget_(budget),
      from_start_(measure_from_start(graph, tuning)),
      to_target_(measure_to_target(graph, tuning)) {
  budget.spend(4 * graph.size());
  for (Side& side : sides_) side.labels.resize(graph.size());
}

// The estimates may be too high, so a priority is never put below the radius.
inline void RouteFinder::offer(Direction direction, int node, int cost, int link) {
  Side& side = sides_[direction];
  if (has_reached(direction, node) && side.labels[node].cost <= cost) return;
  side.labels[node] = {search_, cost, link};
  const int rest = side.estimates == nullptr ? 0 : (*side.estimates)[node] - side.first_estimate;
  side.queue.push(std::max(side.radius, cost + rest), node);
}

inline void RouteFinder::step_forwards(int node) {
  const int cost = sides_[forwards].labels[node].cost;
  for (const int next : graph_.beside[node])
    if (rules_.may_enter(next)) offer(forwards, next, cost + rules_.price_of_entering(next), node);
  if (!graph_.layout.is_crate(node)) return;
  for (const int fall : graph_.layout.falls_of[node])
    if (!rules_.against_tipping(fall))
      offer(forwards, graph_.node_of(fall), cost + rules_.price_of_tipping(fall), node);
}

// Here a node's cost is that of the way on from it, without the step on to it.
inline void RouteFinder::step_backwards(int node) {
  const int cost = sides_[backwards].labels[node].cost;
  if (rules_.may_enter(node)) {
    const int cost_before = cost + rules_.price_of_entering(node);
    for (const int previous : graph_.beside[node]) offer(backwards, previous, cost_before, node);
  }
  if (!graph_.is_fall(node)) return;
  const int fall = graph_.fall_at(node);
  const int crate = graph_.layout.falls[fall].crate;
  if (crate != rules_.journey().from && !rules_.against_tipping(fall))
    offer(backwards, crate, cost + rules_.price_of_tipping(fall), node);
}

void RouteFinder::begin() {
  const auto [from, to] = rules_.journey();
  const int source = from == Journey::start ? graph_.layout.start : from;
  const int goal = to == Journey::target ? graph_.layout.target : to;
  ++search_;
  shut_in_.reset();
  for (Side& side : sides_) {
    side.queue.clear();
    side.expanded.clear();
    side.radius = 0;
  }
  sides_[forwards].estimates = to == Journey::target ? &to_target_ : nullptr;
  sides_[forwards].first_estimate = to_target_[source];
  sides_[backwards].estimates = from == Journey::start ? &from_start_ : nullptr;
  sides_[backwards].first_estimate = from_start_[goal];

  offer(backwards, goal, 0, no_node);
  if (from == Journey::start) return offer(forwards, source, 0, no_node);
  for (const int fall : graph_.layout.falls_of[from])
    if (const int node = graph_.node_of(fall); !rules_.against_entering(node))
      offer(forwards, node, rules_.price_of_entering(node), no_node);
}

// A route between two tips may cost the loop limit, and twice the progress that it makes.
int RouteFinder::most_price() const {
  const auto [from, to] = rules_.journey();
  if (from == Journey::start || to == Journey::target) return ShortestPaths::far;
  const int progress =
      std::max({0, from_start_[to] - from_start_[from], to_target_[from] - to_target_[to]});
  return restriction_.loop_limit() + 2 * progress;
}

// Flattened, since GCC would otherwise leave calls in this hot loop.
[[gnu::flatten]] std::optional<JourneyRoute> RouteFinder::find() {
  begin();
  const int most = most_price();
  for (Direction direction = forwards;; direction = direction == forwards ? backwards : forwards) {
    const auto entry = sides_[direction].queue.pop();
    if (!entry) {
      shut_in_ = direction;
      return std::nullopt;
    }
    sides_[direction].radius = entry->priority;
    if (sides_[forwards].radius + sides_[backwards].radius > most) return std::nullopt;
    const int node = entry->item;
    if (has_reached(forwards, node) && has_reached(backwards, node)) return route_through(node);
    budget_.spend(4);
    sides_[direction].expanded.push_back(node);
    if (direction == forwards)
      step_forwards(node);
    else
      step_backwards(node);
  }
}

JourneyRoute RouteFinder::route_through(int meeting) const {
  JourneyRoute route;
  for (int node = meeting; node != no_node; node = sides_[forwards].labels[node].link)
    route.push_back(node);
  std::reverse(route.begin(), route.end());
  const std::vector<Label>& onwards = sides_[backwards].labels;
  for (int node = onwards[meeting].link; node != no_node; node = onwards[node].link)
    route.push_back(node);
  return route;
}

void RouteFinder::add_entry(int node, Cut& cut) const {
  const JourneyRules::Obstacle obstacle = rules_.against_entering(node);
  if (obstacle) cut.obstacles.push_back(*obstacle);
  if (obstacle == restriction_.selector())
    cut.missing_permits.push_back(rules_.permit_to_enter(graph_.fall_at(node)));
}

void RouteFinder::add_tip(int fall, Cut& cut) const {
  const JourneyRules::Obstacle obstacle = rules_.against_tipping(fall);
  if (obstacle) cut.obstacles.push_back(*obstacle);
  if (obstacle == restriction_.selector())
    cut.missing_permits.push_back(Restriction::to_clear(fall));
}

// The steps out of what the search forwards has reached.
RouteFinder::Cut RouteFinder::cut_ahead() const {
  Cut cut;
  const auto is_beyond = [&](int node) { return !has_reached(forwards, node); };
  if (const int from = rules_.journey().from; from != Journey::start)
    for (const int fall : graph_.layout.falls_of[from]) add_entry(graph_.node_of(fall), cut);
  for (const int node : sides_[forwards].expanded) {
    for (const int next : graph_.beside[node])
      if (is_beyond(next)) add_entry(next, cut);
    if (!graph_.layout.is_crate(node)) continue;
    for (const int fall : graph_.layout.falls_of[node])
      if (is_beyond(graph_.node_of(fall))) add_tip(fall, cut);
  }
  return cut;
}

// The steps into what the search backwards has reached.
RouteFinder::Cut RouteFinder::cut_behind() const {
  Cut cut;
  const auto is_beyond = [&](int node) { return !has_reached(backwards, node); };
  for (const int node : sides_[backwards].expanded) {
    bool is_first = false;
    if (graph_.is_fall(node)) {
      const int crate = graph_.layout.falls[graph_.fall_at(node)].crate;
      is_first = crate == rules_.journey().from;
      if (!is_first && is_beyond(crate)) add_tip(graph_.fall_at(node), cut);
    }
    if (is_first || std::ranges::any_of(graph_.beside[node], is_beyond)) add_entry(node, cut);
  }
  return cut;
}

// Any route has to cross the edge of what a side has reached. If neither is shut in, the route
// would be too long, which only the restriction forbids.
RouteFinder::Cut RouteFinder::cut() const {
  Cut cut = shut_in_ == backwards ? cut_behind() : cut_ahead();
  sort_unique(cut.obstacles);
  if (!shut_in_) {
    Cut behind = cut_behind();
    sort_unique(behind.obstacles);
    if (behind.obstacles.size() < cut.obstacles.size()) cut = std::move(behind);
    cut.obstacles.push_back(restriction_.selector());
    cut.missing_permits.push_back(Restriction::longer_loops);
  }
  sort_unique(cut.missing_permits);
  return cut;
}

}  // namespace puzzlesat::native
