#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compare/results.hpp"

namespace puzzlesat::compare {

// The mean of the two middle values if their number is even; 0 for none.
double median(std::vector<double> values);

struct Ratio {
  double mean;                // Geometric.
  std::optional<double> low;  // The 95% confidence interval, from two values up.
  std::optional<double> high;
};

// By Student's t on the logarithms. `ratios` must not be empty.
Ratio summarise_ratios(const std::vector<double>& ratios);

// For each subject and engine, the run that stands for its repeats: a wrong one if there is one,
// and otherwise the median by time, an undecided run counting as slowest. Null if there is none.
using RunGrid = std::vector<std::vector<const Run*>>;
RunGrid typical_runs(const Results& results);

// How an engine did on a group of subjects.
struct Score {
  std::string engine;
  int attempted = 0;
  int solved = 0;
  int unsolvable = 0;
  int wrong = 0;
  double par2 = 0;            // The mean time, an undecided run counting as twice the limit.
  double median_seconds = 0;  // Infinite unless most runs are decided.
  double median_nodes = 0;
  std::optional<Ratio> ratio;  // Of its time to the leader's, on the subjects that both decided.
  bool is_leader = false;      // It has the best PAR-2 of the real engines with the most runs.
};

struct Group {
  std::string kind;
  std::optional<int> size;  // Nothing for all sizes together.
  std::vector<int> subjects;
  std::vector<Score> scores;  // The engines with runs in it, and then the virtual best solver.
};

// Each kind, followed by each of its sizes.
std::vector<Group> score_groups(const Results& results, const RunGrid& grid);

}  // namespace puzzlesat::compare
