#pragma once

#include <deque>
#include <vector>

#include "native/tipover/plan_variables.hpp"

namespace puzzlesat::native {

// If a fall happens and a crate is tipped later, the tipper must get from the one to the other. On
// the way it can use the crates that have not gone before, the falls made before, and the falls
// that it makes before it arrives, each entered from its own crate.
//
// Any real solution makes all its journeys. And if the second tip directly follows the first, no
// falls are made in between, so the journey is just the walk that the rules ask for.
struct Journey {
  static constexpr int start = -1;   // As `from`: the tipper's first place, before any tip.
  static constexpr int target = -1;  // As `to`: the target, after all tips.

  int from;  // A fall.
  int to;    // A crate.

  auto operator<=>(const Journey&) const = default;
};

// Finds a route for a journey among the literals that are not false, or says why there is none.
class RouteFinder {
 public:
  RouteFinder(const FallGraph& graph, PlanVariables& variables, const Cdcl& cdcl, Budget& budget);

  // On success `literals` are what the route needs, from its end backwards, with as few as possible
  // still open. On failure they are true literals that together rule the journey out.
  bool find(Journey journey, std::vector<Literal>& literals);

 private:
  // What it takes to step on a node: up to two literals, of which an order may not have been made
  // yet.
  struct Condition {
    bool is_impossible = false;
    int fall = -1;        // This fall happens.
    int first = -1;       // This crate precedes
    int second = -1;      // this one,
    bool denied = false;  // or does not.
  };
  enum class Status { met, open, failed };

  static constexpr Literal not_made = Literal::from_code(-1);

  void index_orders(bool fill);
  Condition condition(int from, int to) const;
  Status status(const Condition& condition, Literal* culprit = nullptr) const;
  template <class Visit>
  void for_each_step(int node, bool backwards, Visit visit) const;
  bool search(bool backwards);
  std::vector<Literal> frontier(bool backwards) const;

  PlanVariables& variables_;
  const Cdcl& cdcl_;
  const FallGraph& graph_;
  Budget& budget_;
  Journey journey_{Journey::start, Journey::target};
  int origin_ = -1;  // The crate of the journey's first fall; -1 from the start.
  int source_ = 0;
  int goal_ = 0;
  // For each crate, the literal that it precedes the journey's first crate, and its last.
  std::vector<Literal> before_origin_;
  std::vector<Literal> before_goal_;
  std::vector<int> costs_;  // For each node; -1 if it has not been reached.
  std::vector<int> came_from_;
  std::vector<int> reached_;
  std::deque<std::pair<int, int>> queue_;
};

}  // namespace puzzlesat::native
