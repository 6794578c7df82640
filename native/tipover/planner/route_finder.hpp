#pragma once

#include <array>
#include <vector>

#include "base/shortest_paths.hpp"
#include "native/tipover/planner/journey.hpp"

namespace puzzlesat::native {

// Finds a cheap route for the journey in focus, or says why there is none. It searches from both
// ends, so that an end that is shut in is found out at once, however large the board is.
class RouteFinder {
 public:
  struct Cut {
    std::vector<Literal> obstacles;  // Together they rule the journey out.
    std::vector<Restriction::Permit> missing_permits;
  };

  RouteFinder(const FallGraph& graph, const JourneyRules& rules, const Restriction& restriction,
              const PlannerTuning& tuning, Budget& budget);

  std::optional<JourneyRoute> find();

  // After a search in vain.
  Cut cut() const;

  // The price of the way from the start, if no fall were in the way of another.
  int distance_from_start(int node) const { return from_start_[node]; }

 private:
  enum Direction { forwards, backwards };

  struct Label {
    std::uint64_t search = 0;  // The last one that has reached the node.
    int cost = 0;
    int link = 0;  // The node before it, or for the search backwards after it.
  };
  struct Side {
    std::vector<Label> labels;
    BucketQueue<int> queue;
    std::vector<int> expanded;
    const std::vector<int>* estimates = nullptr;  // Of the rest of the way, as in A*.
    int first_estimate = 0;
    int radius = 0;  // The priority of the last node that it took.
  };

  bool has_reached(Direction direction, int node) const {
    return sides_[direction].labels[node].search == search_;
  }
  void begin();
  int most_price() const;
  void offer(Direction direction, int node, int cost, int link);
  void step_forwards(int node);
  void step_backwards(int node);
  JourneyRoute route_through(int meeting) const;
  void add_entry(int node, Cut& cut) const;
  void add_tip(int fall, Cut& cut) const;
  Cut cut_ahead() const;
  Cut cut_behind() const;

  const FallGraph& graph_;
  const JourneyRules& rules_;
  const Restriction& restriction_;
  Budget& budget_;
  std::vector<int> from_start_;  // For each node.
  std::vector<int> to_target_;
  std::array<Side, 2> sides_;
  std::uint64_t search_ = 0;
  std::optional<Direction> shut_in_;  // The side that has run out of nodes, if one has.
};

}  // namespace puzzlesat::native
