#pragma once

#include <map>
#include <optional>
#include <vector>

#include "native/tipover/journey.hpp"
#include "native/tipover/tip_limit.hpp"

namespace puzzlesat::native {

// Partial-order planning with learned nogoods. Search over positions tries every order of the tips
// far from an obstacle. This turns to the falls that keep failing, and reasons about them alone.
//
// It keeps a route from each tip to those that come next, and decides only what those routes need.
// When all are met and the tips are in one line, that line is a solution.
class Planner final : public Theory {
 public:
  Planner(const FallGraph& graph, Cdcl& cdcl, Budget& budget);

  bool propagate(Literal literal) override;
  void undo(std::span<const Literal> literals) override;
  void explain(Literal literal, int rule, std::vector<Literal>& causes) override;
  bool branch() override;

  const PlanVariables& variables() const { return variables_; }

  // The falls in their order, after the search has ended as solved.
  std::vector<int> plan() const;

  // Starts again, for a plan of fewer tips. What has been learned still holds.
  void demand_fewer_than(std::size_t tips);

 private:
  int crate_of(int fall) const { return graph_.layout.falls[fall].crate; }
  Literal precedes(int a, int b) {
    return variables_.precedes(crate_of(chosen_[a]), crate_of(chosen_[b]));
  }
  bool comes_before(int fall, int other) const;
  void list_later_tips();
  bool close_order();
  bool follow_journeys();
  bool follow(Journey journey);
  void reject(Journey journey, std::vector<Literal> obstacles);
  void propose(Literal literal);
  void propose_the_rest();

  const FallGraph& graph_;
  Cdcl& cdcl_;
  Budget& budget_;
  PlanVariables variables_;
  std::vector<int> chosen_;  // The falls that happen under the present assignment.
  RouteFinder finder_;
  TipLimit limit_;
  std::optional<int> most_tips_;
  std::map<Journey, std::vector<Literal>> routes_;
  std::optional<Literal> proposal_;

  // The chosen falls go by their places in chosen_.
  std::vector<int> index_of_crate_;      // -1 unless one of its falls is chosen.
  std::vector<std::vector<int>> later_;  // For each, those that come after it,
  std::vector<std::vector<int>> next_;   // and of them, those with no other in between.
};

}  // namespace puzzlesat::native
