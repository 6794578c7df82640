#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compare/results.hpp"
#include "compare/statistics.hpp"

namespace puzzlesat::compare {

// For each subject and series, the run that stands for its repeats and seeds: a wrong one if there
// is one, and otherwise the median by time, an undecided run counting as slowest. Null if there is
// none.
using RunGrid = std::vector<std::vector<const Run*>>;
RunGrid typical_runs(const Results& results);

// Infinite unless the run is there and decided.
double time_or_forever(const Run* run);

// Two series on the subjects that both ran.
struct Duel {
  int wins = 0;  // The first was faster, or alone decided it.
  int losses = 0;
  int ties = 0;                   // Neither decided it.
  std::optional<Estimate> ratio;  // Of the first's time to the other's, where both decided.
};
Duel duel(const RunGrid& grid, const std::vector<int>& subjects, int first, int other);

// How a series did on a group of subjects.
struct Score {
  std::string engine;
  int series = -1;  // -1 for the virtual best solver.
  int attempted = 0;
  int solved = 0;
  int unsolvable = 0;
  int wrong = 0;
  double par2 = 0;            // The mean time, an undecided run counting as twice the limit.
  double median_seconds = 0;  // Infinite unless most runs are decided.
  std::optional<double> median_nodes;
  std::optional<double> median_conflicts;
  std::optional<Estimate> ratio;     // Of its time to the baseline's, where both decided.
  std::vector<double> par2_by_seed;  // Sorted.
};

struct Group {
  std::string family;
  std::optional<int> size;  // Nothing for all sizes together.
  std::vector<int> subjects;
  std::vector<Score> scores;  // The series with runs in it, and then the virtual best solver.
  std::vector<int> ranking;   // Places in `scores`, the best first; without the virtual best.
  int baseline = 0;           // A place in `scores`: the chosen baseline, or else the best.
};

// Each family, followed by each of its sizes.
std::vector<Group> score_groups(const Results& results, const RunGrid& grid);

}  // namespace puzzlesat::compare
