#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "native/tipover/planner/plan_variables.hpp"

namespace puzzlesat::native {

// Holds a plan to a number of tips, and says why when it cannot be kept.
//
// In any solution a path leads from the start to the target, which enters each of its falls from
// that fall's crate. So a solution that tips some set of crates has at least one tip for each of
// them, and one for each other crate on the cheapest such path.
class TipLimit {
 public:
  TipLimit(const FallGraph& graph, const PlanVariables& variables, const Cdcl& cdcl,
           Budget& budget);

  // True literals that together need more than `most_tips`; nothing if the limit may be kept.
  std::optional<std::vector<Literal>> breach(int most_tips);

 private:
  int price_of(int crate) const { return is_paid_[crate] ? 0 : 1; }
  template <class Expand>
  void spread(std::vector<int>& costs, int source, int allowance, Expand expand);
  bool reaches_target(int allowance);
  std::vector<Literal> missing_shortcuts(int allowance);

  const FallGraph& graph_;
  const PlanVariables& variables_;
  const Cdcl& cdcl_;
  const tipover::Layout& layout_;
  Budget& budget_;
  std::vector<bool> is_paid_;    // For each crate: it is counted already, so a path tips it free.
  std::vector<int> from_start_;  // For each place, the further tips that it takes to get there.
  std::vector<int> to_target_;
  std::deque<int> queue_;
};

}  // namespace puzzlesat::native
