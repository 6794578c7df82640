#pragma once

#include "compare/statistics/trial.hpp"

namespace puzzlesat::compare {

// How a series did on a group of subjects.
struct Score {
  std::string engine;
  int series = -1;  // -1 for the virtual best solver.
  int attempted = 0;
  int solved = 0;
  int unsolvable = 0;
  int wrong = 0;
  double par2 = 0;  // The mean time of all runs, an undecided one counting as twice the limit.
  double shared_par2 = 0;     // The same on the subjects that every series ran.
  double median_seconds = 0;  // Infinite unless most runs are decided, and so are the others.
  std::optional<double> median_nodes;
  std::optional<double> median_conflicts;
  std::optional<double> median_learned;
  std::optional<Estimate> ratio;  // Of its time to the baseline's, where both decided.
  std::optional<Estimate> node_ratio;
  std::vector<double> par2_by_seed;  // Sorted.
};

struct Group {
  // Whether the first is significantly faster. Both are places in `scores`.
  bool beats(int first, int other) const;

  std::string family;
  std::optional<int> size;  // Nothing for all sizes together.
  std::vector<int> subjects;
  int shared_subjects = 0;    // How many of them every series ran.
  std::vector<Score> scores;  // The series with runs in it, and then the virtual best solver.
  std::vector<int> ranking;   // Places in `scores` by shared PAR-2, without the virtual best.
  int baseline = 0;           // A place in `scores`: the chosen baseline, or else the first ranked.
  // For a whole family: each pair of places, both ways round. Which pairs catch the eye depends on
  // the data, so each p is adjusted for all pairs of all families.
  std::map<std::pair<int, int>, Duel> duels;
};

// Each family, followed by each of its sizes.
std::vector<Group> score_groups(const Results& results, const RunGrid& grid);

std::vector<const Trial*> column_of(const RunGrid& grid, const std::vector<int>& subjects,
                                    int series);

}  // namespace puzzlesat::compare
