#pragma once

#include <vector>

#include "native/tipover/planner/partial_order.hpp"
#include "native/tipover/planner/restriction.hpp"

namespace puzzlesat::native {

// If one crate is tipped and another later, the tipper must get from the first fall to the second
// crate. On the way it can use the crates that have not gone before, the falls made before, and the
// falls that it makes before it arrives, each entered from its own crate.
//
// Any real solution makes all its journeys. And if the second tip directly follows the first, no
// falls are made in between, so the journey is just the walk that the rules ask for.
struct Journey {
  static constexpr int start = -1;   // As `from`: the tipper's first place, before any tip.
  static constexpr int target = -1;  // As `to`: the target, after all tips.

  int from;
  int to;
};

// The nodes of the graph that the tipper passes. A fall that follows its own crate is tipped on
// the way. Any other is entered from the side, as is the first node after a tip.
using JourneyRoute = std::vector<int>;

// The steps that one journey may take under the present assignment, and their prices.
class JourneyRules {
 public:
  // A true literal that forbids a step, or nothing.
  using Obstacle = std::optional<Literal>;

  // For a crate: the true orders between it and the journey's two ends.
  struct Placing {
    Obstacle before_from;
    Obstacle after_from;
    Obstacle before_to;
    Obstacle after_to;
  };

  JourneyRules(const FallGraph& graph, const PlanVariables& variables, const PartialOrder& order,
               const Restriction& restriction, const Cdcl& cdcl, const PlannerTuning& tuning)
      : graph_(graph),
        variables_(variables),
        order_(order),
        restriction_(restriction),
        cdcl_(cdcl),
        tuning_(tuning),
        placings_(graph.layout.place_count()) {}

  // Returns the work that it took.
  std::int64_t focus_on(Journey journey) {
    journey_ = journey;
    for (const int crate : placed_) placings_[crate] = {};
    placed_.clear();
    // Nothing can use the first crate's cell as it was, and the second crate is never gone.
    if (journey.from != Journey::start) {
      place(order_.before(journey.from), &Placing::before_from);
      place(order_.after(journey.from), &Placing::after_from);
      place({journey.from, variables_.always()}, &Placing::before_from);
      place({journey.from, variables_.always()}, &Placing::after_from);
    }
    if (journey.to != Journey::target) {
      place(order_.before(journey.to), &Placing::before_to);
      place(order_.after(journey.to), &Placing::after_to);
      place({journey.to, variables_.always()}, &Placing::after_to);
    }
    return std::ssize(placed_) / 4;
  }

  Journey journey() const { return journey_; }
  const Placing& placing(int place) const { return placings_[place]; }

  bool is_tipped_on(const JourneyRoute& route, std::size_t index) const {
    return index > 0 && graph_.is_fall(route[index]) && route[index - 1] == crate_at(route[index]);
  }

  // Against making the fall on the way.
  Obstacle against_tipping(int fall) const {
    const tipover::Layout::Fall& shape = graph_.layout.falls[fall];
    Obstacle obstacle = older(against(fall), placings_[shape.crate].after_to);
    for (const int crate : shape.in_the_way) obstacle = older(obstacle, placings_[crate].after_to);
    if (obstacle || shape.in_the_way.empty()) return obstacle;
    return for_want_of(Restriction::to_clear(fall), fall);
  }

  // Against stepping on a place, or on a fall that was there when the journey began.
  Obstacle against_entering(int node) const {
    if (!graph_.is_fall(node)) return placings_[node].before_from;
    if (journey_.from == Journey::start) return variables_.always();
    const int fall = graph_.fall_at(node);
    const tipover::Layout::Fall& shape = graph_.layout.falls[fall];
    const bool is_first = shape.crate == journey_.from;
    Obstacle obstacle = against(fall);
    if (!is_first) obstacle = older(obstacle, placings_[shape.crate].after_from);
    for (const int crate : shape.in_the_way)
      obstacle = older(obstacle, placings_[crate].after_from);
    if (obstacle || (is_first && shape.in_the_way.empty())) return obstacle;
    return for_want_of(permit_to_enter(fall), fall);
  }

  // Whether nothing is against entering, with a quick test that rules out most falls. It may refuse
  // the journey's first fall wrongly, so a search must start with those.
  bool may_enter(int node) const {
    if (!graph_.is_fall(node)) return !against_entering(node);
    const int fall = graph_.fall_at(node);
    return !for_want_of(Restriction::to_enter(fall), fall) && !against_entering(node);
  }

  Restriction::Permit permit_to_enter(int fall) const {
    const bool is_first = graph_.layout.falls[fall].crate == journey_.from;
    return is_first ? Restriction::to_clear(fall) : Restriction::to_enter(fall);
  }

  int price_of_tipping(int fall) const {
    if (cdcl_.is_true(variables_.happens(fall))) return tuning_.order_price;
    int price = tuning_.tip_price;
    for (const int crate : graph_.layout.falls[fall].in_the_way)
      if (!is_tipped(crate)) price += tuning_.clearing_price;
    return price;
  }

  int price_of_entering(int node) const {
    if (!graph_.is_fall(node)) return 0;
    const int fall = graph_.fall_at(node);
    const int crate = crate_at(node);
    if (cdcl_.is_true(variables_.happens(fall)) && placings_[crate].before_from) return 0;
    return price_of_tipping(fall) + (is_tipped(crate) ? 0 : tuning_.side_price);
  }

 private:
  int crate_at(int node) const { return graph_.layout.falls[graph_.fall_at(node)].crate; }
  bool is_tipped(int crate) const { return cdcl_.is_true(PlanVariables::is_tipped(crate)); }

  void place(PartialOrder::Link link, Obstacle Placing::*side) {
    placings_[link.crate].*side = link.order;
    placed_.push_back(link.crate);
  }
  void place(const std::vector<PartialOrder::Link>& links, Obstacle Placing::*side) {
    for (const PartialOrder::Link& link : links) place(link, side);
  }

  Obstacle against(int fall) const {
    const Literal happens = variables_.happens(fall);
    return cdcl_.is_false(happens) ? Obstacle(~happens) : std::nullopt;
  }

  Obstacle for_want_of(Restriction::Permit permit, int fall) const {
    if (restriction_.allows(permit) || cdcl_.is_true(variables_.happens(fall))) return std::nullopt;
    return restriction_.selector();
  }

  // A nogood of older literals lets the search jump back further.
  Obstacle older(Obstacle a, Obstacle b) const {
    return !a || (b && cdcl_.level_of(*b) < cdcl_.level_of(*a)) ? b : a;
  }

  const FallGraph& graph_;
  const PlanVariables& variables_;
  const PartialOrder& order_;
  const Restriction& restriction_;
  const Cdcl& cdcl_;
  const PlannerTuning& tuning_;
  Journey journey_{Journey::start, Journey::target};
  std::vector<Placing> placings_;  // For each place.
  std::vector<int> placed_;
};

}  // namespace puzzlesat::native
