#pragma once

#include <functional>

#include "compare/statistics/metric.hpp"
#include "compare/statistics/trial.hpp"

// The one estimator behind every ratio, interval, p and verdict of a report.
namespace puzzlesat::compare {

// For each puzzle that two engines both ran, the logarithm of the first one's measure over the
// other's. An engine's measure on a puzzle is the geometric mean over its seeds and repeats, which
// does not favour the engine with more of them. An undecided run counts as Metric::if_undecided
// says. A puzzle that neither decided says nothing of their ratio, and is left out.
class LogRatios {
 public:
  struct Entry {
    std::size_t place;  // In the two columns.
    int twin_set;
    double logarithm;
  };

  LogRatios(const Column& first, const Column& other, const Metric& metric, double timeout);

  const std::vector<Entry>& entries() const { return entries_; }

  // The mean logarithm of each set of twins, among the puzzles that `is_wanted` takes.
  std::vector<double> observations(const std::function<bool(std::size_t place)>& is_wanted) const;

  // Over all the puzzles, as one of so many tests. Nothing if there is no entry.
  std::optional<Ratio> ratio(double tests) const;

 private:
  std::vector<Entry> entries_;  // By their sets of twins.
};

// Whether any of the runs has a value of that metric.
bool has_metric(const Column& column, const Metric& metric);

}  // namespace puzzlesat::compare
