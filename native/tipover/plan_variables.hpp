#pragma once

#include <unordered_map>
#include <vector>

#include "native/search/cdcl.hpp"
#include "native/tipover/graph.hpp"

namespace puzzlesat::native {

// The facts that make a plan: which falls happen, and which crate goes before which. They name no
// step, so what is learned about an obstacle is learned once, for all times at which it may be met.
class PlanFacts : public Rules {
 public:
  PlanFacts(const FallGraph& fall_graph, Job& job);

  bool propagate(Fact fact) final;
  void undo(std::span<const Fact> facts) final;
  void explain(Fact fact, int rule, std::vector<Fact>& causes) final;

  Fact happens(int fall) const { return fact_of(graph.layout.crate_count + fall); }
  static Fact is_tipped(int crate) { return fact_of(crate); }

  // Both crates are tipped, in this order. Most pairs never matter, so the fact is made on demand.
  Fact precedes(int first, int second);
  std::optional<Fact> find_precedes(int first, int second) const;

  // The facts made so far that put another crate before this one.
  struct Order {
    int first;
    Fact fact;
  };
  const std::vector<Order>& orders_before(int crate) const { return orders_before_[crate]; }

  // The falls that hold now.
  const std::vector<int>& chosen() const { return chosen_; }

  const FallGraph& graph;
  Learner learner;

 private:
  std::int64_t key(int first, int second) const {
    return std::int64_t{std::min(first, second)} * graph.layout.crate_count +
           std::max(first, second);
  }

  std::unordered_map<std::int64_t, int> order_variables_;
  std::vector<std::vector<Order>> orders_before_;
  std::vector<int> chosen_;
};

}  // namespace puzzlesat::native
