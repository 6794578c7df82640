#pragma once

#include "compare/statistics/comparison.hpp"
#include "compare/statistics/scores.hpp"

// Which engines a report compares, and by what.
namespace puzzlesat::compare {

// The engines that have a metric, compared by it on one family. Engines are places in the group's
// scores.
struct Contest {
  struct Pair {
    int engine;
    int baseline;
    Comparison comparison;
  };

  // The engine that is better than all others that gave no wrong answer, if there is one.
  std::optional<int> winner() const;

  // For each engine without a wrong answer that is better than others without one: how many.
  std::map<int, int> rivals_beaten() const;

  const Group* group;
  const Metric* metric;
  std::vector<int> engines;
  int baseline = 0;
  // Each two that ran a puzzle in common. Those with the contest's baseline come first.
  std::vector<Pair> pairs;
};

struct Contests {
  Rules rules;
  std::vector<Contest> all;  // By family.
};

// They go by the experiment's measure. Without one they go by time, and before that by the solver's
// time or the search's effort, where a user's program makes the formula or the choices.
Contests contests_of(const Experiment& experiment, const std::vector<Group>& groups);

}  // namespace puzzlesat::compare
