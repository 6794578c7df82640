#pragma once

#include <functional>

#include "compare/statistics/metric.hpp"
#include "compare/statistics/trial.hpp"

// The one estimator behind every ratio, interval, p and verdict of a report.
namespace puzzlesat::compare {

// For each puzzle that two engines both ran, the logarithm of the first one's measure over the
// other's. An engine's measure on a puzzle is the geometric mean over its seeds and repeats, which
// does not favour the engine with more of them. A puzzle that neither decided is left out.
//
// An undecided run gets a stand-in. For a time that is twice the limit. For an effort it is what
// the run had reached, or if that is not known, the most that its engine has needed; and never less
// than the rival's, since giving up must not beat an answer.
class LogRatios {
 public:
  struct Entry {
    std::size_t place;  // In the two columns.
    int twin_set;
    double logarithm;
    bool has_stand_in;
  };

  LogRatios(const Column& first, const Column& other, const Metric& metric, double timeout);

  const std::vector<Entry>& entries() const { return entries_; }

  // Over the puzzles whose places `is_wanted` takes, or over all, as one of so many tests. Each set
  // of twins is one observation. Nothing if there is no such entry.
  std::optional<Ratio> ratio(double tests,
                             const std::function<bool(std::size_t)>& is_wanted = {}) const;

 private:
  // The mean logarithm of each set of twins, among the entries that it takes.
  std::vector<double> observations(const std::function<bool(const Entry&)>& takes) const;

  std::vector<Entry> entries_;  // By their sets of twins.
};

// Whether any of the runs has a value of that metric.
bool has_metric(const Column& column, const Metric& metric);

}  // namespace puzzlesat::compare
