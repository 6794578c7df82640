#pragma once

#include "compare/folder/results.hpp"
#include "compare/statistics/statistics.hpp"

namespace puzzlesat::compare {

// All the runs of one series on one subject.
struct Trial {
  bool was_run() const { return typical != nullptr; }
  bool is_decided() const { return seconds < forever; }

  // The median of one of the counts. An undecided run ranks above all others, since it would have
  // gone on. Nothing if a decided run lacks that count.
  std::optional<double> median_of(Count Stats::*count) const;

  std::vector<std::vector<const Run*>> by_seed;  // The repeats of each seed.
  std::vector<const Run*> runs;                  // The same, the fastest first.
  // It gives the trial its status: a wrong run if there is one, and otherwise a middle one.
  const Run* typical = nullptr;
  double seconds = forever;  // The median, an undecided run counting as infinite.
};

// Trial::median_of() of each. It is empty for an engine that never reports that count.
std::vector<double> counts_of(const std::vector<const Trial*>& trials, Count Stats::*count);

// For each subject and series.
using RunGrid = std::vector<std::vector<Trial>>;
RunGrid trials_of(const Results& results);

// Two series on the subjects that both ran.
struct Duel {
  int wins = 0;  // The first was faster, or alone decided it.
  int losses = 0;
  int ties = 0;
  std::optional<Estimate> ratio;       // Of the first's time to the other's, where both decided.
  std::optional<Estimate> node_ratio;  // Likewise of their nodes, plus 1, where both count them.
  double p = 1;                        // Of the sign test.
};
Duel duel_of(const std::vector<const Trial*>& first, const std::vector<const Trial*>& other);

}  // namespace puzzlesat::compare
