#pragma once

#include "compare/statistics/trial.hpp"

namespace puzzlesat::compare {

// How a series did on a group of subjects.
struct Score {
  std::string engine;
  int series = -1;  // -1 for the virtual best solver.
  Column trials;    // One for each subject of the group.
  int attempted = 0;
  int solved = 0;
  int unsolvable = 0;
  int wrong = 0;
  double par2 = 0;            // Of all its runs.
  double median_seconds = 0;  // Infinite unless most runs are decided, and so are the others.
  std::optional<double> median_nodes;
  std::optional<double> median_conflicts;
  std::optional<double> median_learned;
  std::vector<double> par2_by_seed;  // Sorted.
};

struct Group {
  std::string family;
  std::optional<int> size;  // Nothing for all sizes together.
  std::vector<int> subjects;
  int shared_subjects = 0;    // How many of them every series ran.
  std::vector<Score> scores;  // The series with runs in it, and then the virtual best solver.
  std::vector<int> ranking;   // Places in `scores` by PAR-2 on those, without the virtual best.
  int baseline = 0;           // A place in `scores`: the chosen baseline, or else the first ranked.
};

// Each family, followed by each of its sizes.
std::vector<Group> score_groups(const Results& results, const RunGrid& grid);

}  // namespace puzzlesat::compare
