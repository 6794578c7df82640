#pragma once

#include <vector>

#include "native/tipover/planner/plan_variables.hpp"
#include "native/tipover/planner/tuning.hpp"

namespace puzzlesat::native {

// Keeps the planner to simple plans at first. A fall needs a permit to have its way cleared, and
// another to be entered from the side. A route between two tips may not loop far.
//
// These rules hold only under a selector, a variable that is decided before all others. So each
// nogood that rests on them has the selector in it. When the selector is refuted, the permits that
// were missed most are granted, and a new selector is made. No solution is lost, since in a real
// game every selector may be taken for false.
class Restriction {
 public:
  using Permit = int;
  static constexpr Permit longer_loops = -1;
  static Permit to_clear(int fall) { return 2 * fall; }
  static Permit to_enter(int fall) { return 2 * fall + 1; }

  Restriction(int fall_count, PlanVariables& variables, const PlannerTuning& tuning);

  Literal selector() const { return selector_; }
  bool allows(Permit permit) const { return granted_[permit] != 0; }
  int loop_limit() const { return loop_limit_; }
  int widenings() const { return widenings_; }

  // Records that a journey failed for want of these permits. Returns the label of that cut.
  int add_cut(std::vector<Permit> missing);

  // The cuts with these labels have refuted the selector.
  void widen(const std::vector<int>& core);

 private:
  PlanVariables& variables_;
  const PlannerTuning& tuning_;
  Literal selector_;
  std::vector<std::uint8_t> granted_;
  int grant_count_ = 0;
  int loop_limit_;
  int widenings_ = 0;
  std::vector<std::vector<Permit>> cuts_;  // Of the present selector.
};

}  // namespace puzzlesat::native
