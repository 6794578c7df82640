#pragma once

#include <unordered_map>
#include <vector>

#include "native/search/cdcl.hpp"
#include "native/tipover/graph.hpp"

namespace puzzlesat::native {

// The variables of a plan: which falls happen, and which crate goes before which. They name no
// step, so what is learned about an obstacle is learned once, for all times at which it may be met.
class PlanVariables {
 public:
  PlanVariables(const FallGraph& graph, Cdcl& cdcl, Budget& budget);

  static Literal is_tipped(int crate) { return Literal::of(crate); }
  Literal happens(int fall) const { return Literal::of(layout_.crate_count + fall); }

  // The fall of which the literal says that it happens, if it is such a literal.
  std::optional<int> fall_of(Literal literal) const;

  // Both crates are tipped, in this order. Most pairs never matter, so the variable is made on
  // demand.
  Literal precedes(int first, int second);
  std::optional<Literal> find_precedes(int first, int second) const;

  struct Order {
    int first;
    int second;
    Literal literal;
  };
  // The orders made so far that put another crate before this one.
  const std::vector<Order>& orders_before(int crate) const { return orders_before_[crate]; }

  // The truth of each literal, also of those still to be made, in the game with these falls.
  std::function<bool(Literal)> truth_in(const std::vector<int>& falls) const;

 private:
  std::int64_t key(int first, int second) const {
    return std::int64_t{std::min(first, second)} * layout_.crate_count + std::max(first, second);
  }

  const tipover::Layout& layout_;
  Cdcl& cdcl_;
  std::unordered_map<std::int64_t, int> order_variables_;
  std::vector<Order> orders_;  // By their variables, which follow those of the falls.
  std::vector<std::vector<Order>> orders_before_;
};

}  // namespace puzzlesat::native
