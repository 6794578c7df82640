#include "native/tipover/planner/planner.hpp"

namespace puzzlesat::native {

Planner::Planner(const FallGraph& graph, Cdcl& cdcl, Budget& budget, const PlannerTuning& tuning)
    : graph_(graph),
      cdcl_(cdcl),
      budget_(budget),
      tuning_(tuning),
      variables_(graph, cdcl, budget),
      order_(graph.layout.crate_count, variables_, cdcl),
      restriction_(graph.layout.fall_count(), variables_, tuning_),
      rules_(graph, variables_, order_, restriction_, cdcl, tuning_),
      finder_(graph, rules_, restriction_, tuning_, budget),
      limit_(graph, variables_, cdcl, budget),
      played_(graph.layout.place_count()) {
  cdcl.connect(*this);
}

// A fall rules out those that overlap it, and the other falls of its crate.
bool Planner::propagate(Literal literal) {
  if (literal == ~restriction_.selector()) restriction_.widen(cdcl_.take_core_of(literal));
  const std::optional<int> fall = variables_.fall_of(literal);
  if (!fall) return order_.propagate(literal);
  if (literal.is_negative()) return true;
  return std::all_of(graph_.rivals[*fall].begin(), graph_.rivals[*fall].end(), [&](int rival) {
    return cdcl_.imply(~variables_.happens(rival), because(literal));
  });
}

void Planner::undo(std::span<const Literal> /*literals*/) { order_.undo(); }

void Planner::explain(Literal literal, int rule, std::vector<Literal>& causes) {
  order_.explain(literal, rule, causes);
}

void Planner::demand_fewer_than(std::size_t tips) {
  most_tips_ = static_cast<int>(tips) - 1;
  cdcl_.restart();
}

bool Planner::branch() {
  if (cdcl_.level() == 0) {
    cdcl_.decide(restriction_.selector());
    return true;
  }
  if (auto nogood = most_tips_ ? limit_.breach(*most_tips_) : std::nullopt) {
    cdcl_.conflict(std::move(*nogood));
    return true;
  }
  flaw_.reset();
  const bool has_routes = follow_journeys();
  if (!has_routes) return true;
  if (!flaw_) propose_orders();
  if (!flaw_) play_routes();
  if (flaw_) cdcl_.decide(flaw_->mend);
  return flaw_.has_value();
}

// Of all that is proposed, the most active literal is decided.
void Planner::propose(Literal mend, Urgency urgency) {
  if (!cdcl_.is_unassigned(mend)) return;
  const Flaw flaw{mend, {cdcl_.activity().of(mend.variable()), urgency}};
  if (!flaw_ || flaw.rank > flaw_->rank) flaw_ = flaw;
}

JourneyRoute& Planner::route_of(Journey journey) {
  return routes_[std::int64_t{journey.from} * (graph_.layout.crate_count + 1) + journey.to];
}

// A journey past other tips is mostly made of theirs, so it is not worth a search of its own. The
// newest tips go first, as their journeys fail most often.
bool Planner::follow_journeys() {
  const std::vector<int>& tipped = order_.tipped();
  if (tipped.empty()) return follow({Journey::start, Journey::target});
  return std::all_of(tipped.rbegin(), tipped.rend(), [&](int crate) {
    order_.list_just_before(crate, just_before_);
    if (just_before_.empty()) just_before_.push_back(Journey::start);
    for (const int earlier : just_before_)
      if (!follow({earlier, crate})) return false;
    const std::vector<PartialOrder::Link>& after = order_.after(crate);
    const auto is_a_tip = [&](const PartialOrder::Link& link) { return is_tipped(link.crate); };
    return std::any_of(after.begin(), after.end(), is_a_tip) || follow({crate, Journey::target});
  });
}

// Proposes what the journey still needs. False if it has no route, which is a conflict.
bool Planner::follow(Journey journey) {
  JourneyRoute& route = route_of(journey);
  budget_.spend(rules_.focus_on(journey) + std::ssize(route));
  if (route.empty() || !is_open(route)) route = finder_.find().value_or(JourneyRoute());
  if (route.empty())
    reject(journey);
  else
    propose_flaws_of(route);
  return !route.empty();
}

bool Planner::is_open(const JourneyRoute& route) const {
  for (std::size_t index = 0; index < route.size(); ++index) {
    const int node = route[index];
    if (rules_.is_tipped_on(route, index) ? rules_.against_tipping(graph_.fall_at(node))
                                          : rules_.against_entering(node))
      return false;
  }
  return true;
}

// The nogood is the obstacles, and the literals that make the journey necessary.
void Planner::reject(Journey journey) {
  auto [nogood, missing_permits] = finder_.cut();
  const auto [from, to] = journey;
  if (to != Journey::target) nogood.push_back(PlanVariables::is_tipped(to));
  if (from != Journey::start)
    nogood.push_back(to == Journey::target ? PlanVariables::is_tipped(from)
                                           : variables_.precedes(from, to));
  std::erase_if(nogood, [&](Literal literal) { return cdcl_.level_of(literal) == 0; });
  sort_unique(nogood);
  std::optional<int> premise;
  if (!missing_permits.empty()) premise = restriction_.add_cut(std::move(missing_permits));
  cdcl_.forbid(std::move(nogood), premise);
}

void Planner::propose_flaws_of(const JourneyRoute& route) {
  const int from = rules_.journey().from;
  for (std::size_t index = 0; index < route.size(); ++index) {
    const int node = route[index];
    if (graph_.is_fall(node))
      propose_flaw_of(graph_.fall_at(node), rules_.is_tipped_on(route, index));
    else if (from != Journey::start && graph_.layout.is_crate(node) && is_tipped(node) &&
             !rules_.placing(node).after_from)
      propose(variables_.precedes(from, node), Urgency::standing_crate);
  }
}

void Planner::propose_flaw_of(int fall, bool is_tipped_on_the_way) {
  const auto [from, to] = rules_.journey();
  const int crate = crate_of(fall);
  const Literal happens = variables_.happens(fall);
  if (cdcl_.is_true(happens)) {
    if (!is_tipped_on_the_way && !rules_.placing(crate).before_from)
      propose(variables_.precedes(crate, from), Urgency::order);
    if (is_tipped_on_the_way && to != Journey::target && !rules_.placing(crate).before_to)
      propose(variables_.precedes(crate, to), Urgency::order);
    return;
  }
  // Clearing its way takes a loop, so the plan is first tried without such a fall.
  const bool needs_clearing = !graph_.layout.falls[fall].in_the_way.empty();
  if (needs_clearing && !is_tipped(crate))
    propose(~happens, Urgency::fall);
  else if (is_tipped(crate) || !is_tipped_on_the_way)
    propose(happens, Urgency::fall);
}

void Planner::propose_orders() {
  order_.for_each_unordered([&](int a, int b) {
    const bool is_nearer = finder_.distance_from_start(a) < finder_.distance_from_start(b);
    propose(variables_.precedes(a, b).negated_if(!is_nearer), Urgency::last);
  });
}

// The tipped crates are in one line by now, and each has its fall.
void Planner::play_routes() {
  for (const int fall : plan_) played_[crate_of(fall)].reset();
  plan_.clear();
  std::vector<int> line(order_.tipped().size());
  for (const int crate : order_.tipped()) line[order_.before(crate).size()] = crate;
  line.push_back(Journey::target);
  int from = Journey::start;
  for (const int to : line) {
    play(route_of({from, to}));
    from = to;
  }
  // The limit counts only the tips that are decided.
  if (most_tips_ && std::ssize(plan_) > *most_tips_)
    for (const int fall : plan_) propose(variables_.happens(fall), Urgency::last);
}

// Only open falls can clash: with each other, or with a later step on their crate.
void Planner::play(const JourneyRoute& route) {
  const auto clash = [&](int fall) { propose(variables_.happens(fall), Urgency::last); };
  budget_.spend(std::ssize(route));
  for (std::size_t index = 0; index < route.size(); ++index) {
    const int node = route[index];
    if (!graph_.is_fall(node)) {
      if (const std::optional<int> fall = played_[node]) clash(*fall);
    } else if (index == 0 || rules_.is_tipped_on(route, index)) {
      const int fall = graph_.fall_at(node);
      for (const int rival : graph_.rivals[fall]) {
        if (played_[crate_of(rival)] != rival) continue;
        clash(rival);
        clash(fall);
      }
      played_[crate_of(fall)] = fall;
      plan_.push_back(fall);
    }
  }
}

}  // namespace puzzlesat::native
