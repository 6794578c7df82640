#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "native/tipover/planner/route_finder.hpp"
#include "native/tipover/planner/tip_limit.hpp"

namespace puzzlesat::native {

// Partial-order planning with learned nogoods. Search over positions tries every order of the tips
// far from an obstacle. This turns to the falls that keep failing, and reasons about them alone.
//
// It keeps a route from each crate that must be tipped to those that come next, and decides only
// the flaws of those routes. An ordinary fall on a route is no flaw, and stays open. When no flaw
// is left, the routes are played one after the other. If no two of them clash, that is a solution.
class Planner final : public Theory {
 public:
  Planner(const FallGraph& graph, Cdcl& cdcl, Budget& budget, const PlannerTuning& tuning = {});

  bool propagate(Literal literal) override;
  void undo(std::span<const Literal> literals) override;
  void explain(Literal literal, int rule, std::vector<Literal>& causes) override;
  bool branch() override;

  const PlanVariables& variables() const { return variables_; }
  int widenings() const { return restriction_.widenings(); }

  // The falls in their order, after the search has ended as solved.
  const std::vector<int>& plan() const { return plan_; }

  // Starts again, for a plan of fewer tips. What has been learned still holds.
  void demand_fewer_than(std::size_t tips);

 private:
  // Which flaw goes first, of those that are as active.
  enum class Urgency { last, standing_crate, order, fall };
  struct Flaw {
    Literal mend;
    std::pair<double, Urgency> rank;
  };

  int crate_of(int fall) const { return graph_.layout.falls[fall].crate; }
  bool is_tipped(int crate) const { return cdcl_.is_true(PlanVariables::is_tipped(crate)); }
  JourneyRoute& route_of(Journey journey);

  void propose(Literal mend, Urgency urgency);
  bool follow_journeys();
  bool follow(Journey journey);
  bool is_open(const JourneyRoute& route) const;
  void reject(Journey journey);
  void propose_flaws_of(const JourneyRoute& route);
  void propose_flaw_of(int fall, bool is_tipped_on_the_way);
  void propose_orders();
  void play_routes();
  void play(const JourneyRoute& route);

  const FallGraph& graph_;
  Cdcl& cdcl_;
  Budget& budget_;
  PlannerTuning tuning_;
  PlanVariables variables_;
  PartialOrder order_;
  Restriction restriction_;
  JourneyRules rules_;
  RouteFinder finder_;
  TipLimit limit_;
  std::optional<int> most_tips_;
  std::unordered_map<std::int64_t, JourneyRoute> routes_;  // Each is kept until it breaks.
  std::optional<Flaw> flaw_;
  std::vector<int> just_before_;

  std::vector<int> plan_;
  std::vector<std::optional<int>> played_;  // For each place, its fall in that plan.
};

}  // namespace puzzlesat::native
