#pragma once

#include <map>
#include <optional>
#include <vector>

#include "native/tipover/journey.hpp"
#include "native/tipover/tip_limit.hpp"

namespace puzzlesat::native {

// Partial-order planning with learned nogoods. Where search over positions drowns in tips far from
// an obstacle, this turns to the falls that keep failing, and reasons about them alone.
//
// It keeps a route from each tip to those that come next, and decides only what those routes need.
// When all are met and the tips are in one line, that line is a solution.
class Planner final : public PlanFacts {
 public:
  Planner(const FallGraph& fall_graph, Job& job);

  bool advance() override;

  // The falls in their order, after the learner's search has ended as solved.
  std::vector<int> plan() const;

  // Starts again, for a plan of fewer tips. What has been learned still holds.
  void demand_fewer_than(std::size_t tips);

 private:
  int crate_of(int fall) const { return graph.layout.falls[fall].crate; }
  bool comes_before(int fall, int other) const;
  void list_later_tips();
  bool close_order();
  bool follow_journeys();
  bool follow(Journey journey);
  void propose(Fact fact);

  Job& job_;
  RouteFinder finder_;
  TipLimit limit_;
  std::optional<int> most_tips_;
  std::map<Journey, std::vector<Fact>> routes_;
  std::optional<Fact> proposal_;

  // The chosen falls go by their places in chosen().
  std::vector<int> index_of_crate_;      // -1 unless one of its falls is chosen.
  std::vector<std::vector<int>> later_;  // For each, those that come after it,
  std::vector<std::vector<int>> next_;   // and of them, those with no other in between.
};

}  // namespace puzzlesat::native
