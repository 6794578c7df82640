#pragma once

#include "base/shortest_paths.hpp"
#include "native/tipover/position.hpp"

namespace puzzlesat::native {

// The part of the board that can have to do with a solution of so many tips from a position.
//
// Trace a solution back from the target: a place to the fall by which it was first reached, and a
// fall to its crate and to the falls that cleared its way. Call what this meets the causes. They
// solve the relaxation of Position::estimate(), so there are at least as many as that estimate.
// There are also as many as it takes to get to any one of them, and on from there to the target.
//
// Every other fall hangs on a branch: it was first reached from a cause, over falls that are no
// causes themselves. So each of those takes one more tip.
class Corridor {
 public:
  Corridor(const FallGraph& graph, Budget& budget);

  // Needs Position::walk() first. False if the estimate alone rules such a solution out.
  bool measure(Position& position, int most_tips);

  // The places and falls, made or not, that were found to lie in it. Those of the shortest
  // solutions come first.
  const std::vector<int>& nodes() const { return through_.settled(); }
  bool contains(int node) const { return tips_through(node) != ShortestPaths::far; }

  // The least tips of a solution that has to do with this node.
  int tips_through(int node) const { return through_.distances()[node]; }

 private:
  void trace_causes(const Position& position, int most_tips);
  void add_branches(const Position& position, int estimate, int most_tips);

  const FallGraph& graph_;
  Budget& budget_;
  ShortestPaths after_;  // For each cause, the least tips from there to the target.
  ShortestPaths through_;
};

// The layout with only the falls in the corridor of the start.
tipover::Layout corridor_of(const FallGraph& graph, int most_tips, Budget& budget);

}  // namespace puzzlesat::native
