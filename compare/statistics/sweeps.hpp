#pragma once

#include "compare/statistics/axes.hpp"
#include "compare/statistics/scores.hpp"

namespace puzzlesat::compare {

// What happens to a family as one generator option varies.
struct Sweep {
  struct Step {
    std::string value;
    double x;  // The value as a number, or else its place among the values.
    std::vector<int> subjects;
    int independent = 0;  // Their sets of twins.
    int solvable = 0;     // By all engines together.
    int unsolvable = 0;
    std::optional<Estimate> share_solvable;
  };

  // The steps at one setting of the family's other varying options.
  struct Slice {
    std::string setting;     // "size 8"; empty if nothing else varies.
    bool is_pooled = false;  // It has all their settings together.
    std::vector<Step> steps;
    std::optional<Estimate> crossing;  // Where the share solvable passes a half.
  };

  std::string family;
  std::string option;
  bool is_numeric;
  std::vector<Slice> slices;
};

// One for each option that has several values in a family.
std::vector<Sweep> sweeps_of(const Results& results, const RunGrid& grid,
                             const std::vector<Group>& groups);

// Medians of one series at one step. An undecided run ranks above all others, so a figure is
// infinite if it rests on one.
struct StepEffort {
  int runs = 0;
  int decided = 0;
  std::optional<Estimate> seconds;
  std::optional<double> upper_seconds;  // The 90th percentile, by nearest rank.
  std::optional<Estimate> conflicts;
  std::optional<Estimate> nodes;
  std::optional<Estimate> learned;
};
StepEffort effort_at(const Sweep::Step& step, int series, const RunGrid& grid);

}  // namespace puzzlesat::compare
