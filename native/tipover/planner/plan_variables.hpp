#pragma once

#include <unordered_map>
#include <vector>

#include "native/search/cdcl.hpp"
#include "native/tipover/graph.hpp"

namespace puzzlesat::native {

// The variables of a plan: which crates are tipped, which falls happen, and which crate goes before
// which. They name no step, so what is learned about an obstacle is learned once, for all times at
// which it may be met.
class PlanVariables {
 public:
  // All crates stand in one line: those that are tipped as they fall, and then the rest.
  struct Order {
    int first;
    int second;
  };

  PlanVariables(const FallGraph& graph, Cdcl& cdcl, Budget& budget);

  static Literal is_tipped(int crate) { return Literal::of(crate); }
  Literal happens(int fall) const { return Literal::of(layout_.crate_count + fall); }
  // This is true from the start.
  Literal always() const { return Literal::of(first_made_ - 1); }

  // Most pairs never matter, so the variable is made on demand.
  Literal precedes(int first, int second);

  // A variable that is false in every real game; see Restriction.
  Literal make_selector();

  // What a literal is about, if it is of that sort. Only an order depends on the sign.
  std::optional<int> crate_of(Literal literal) const;
  std::optional<int> fall_of(Literal literal) const;
  std::optional<Order> order_of(Literal literal) const;

  // The truth of each literal, also of those still to be made, in the game with these falls.
  std::function<bool(Literal)> truth_in(const std::vector<int>& falls) const;

 private:
  const tipover::Layout& layout_;
  Cdcl& cdcl_;
  int first_made_;
  std::vector<std::optional<Order>> made_;  // From that variable on. A selector has no order.
  std::unordered_map<std::int64_t, int> order_variables_;
};

}  // namespace puzzlesat::native
