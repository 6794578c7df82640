#pragma once

#include "compare/folder/results.hpp"
#include "compare/statistics/statistics.hpp"

namespace puzzlesat::compare {

// All the runs of one series on one subject.
struct Trial {
  bool was_run() const { return typical != nullptr; }
  bool is_decided() const { return seconds < forever; }
  bool has_run_with(RunStatus status) const {
    return std::ranges::count(runs, status, &Run::status) > 0;
  }

  // The median of one of the counts. An undecided run ranks above all others, since it would have
  // gone on. Nothing if a decided run lacks that count.
  std::optional<double> median_of(Count Stats::*count) const;

  int twin_set = 0;              // The subject's number from twin_sets_of().
  std::vector<const Run*> runs;  // Of all seeds and repeats, the fastest first.
  // It gives the trial its status: a wrong run if there is one, and otherwise a middle one.
  const Run* typical = nullptr;
  double seconds = forever;  // The median, an undecided run counting as infinite.
};

// For each subject and series.
using RunGrid = std::vector<std::vector<Trial>>;
RunGrid trials_of(const Results& results);

// One series' trials on some subjects.
using Column = std::vector<const Trial*>;
Column column_of(const RunGrid& grid, const std::vector<int>& subjects, int series);

// Trial::median_of() of each. It is empty for an engine that never reports that count.
std::vector<double> counts_of(const Column& column, Count Stats::*count);

// A run's time, or twice the limit if it is undecided. PAR-2 is the mean of that over all runs.
double penalised_seconds(const Run& run, double timeout);
double par2_of(const Column& column, double timeout);

}  // namespace puzzlesat::compare
