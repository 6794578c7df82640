#pragma once

#include <optional>
#include <vector>

// The statistics of a report. All intervals are at 95% confidence.
namespace puzzlesat::compare {

// The mean of the two middle values if their number is even; nothing for none.
std::optional<double> median(std::vector<double> values);

struct Estimate {
  double value;
  std::optional<double> low;  // Nothing if there are too few values for an interval.
  std::optional<double> high;
};

// The geometric mean, with Student's t on the logarithms. `ratios` must not be empty.
Estimate summarise_ratios(const std::vector<double>& ratios);

// With the interval between two order statistics, which assumes no distribution and takes six
// values or more. `values` must not be empty.
Estimate median_with_interval(std::vector<double> values);

// The share of `yes` among the known, with Wilson's interval. Its ends count the `unknown` first as
// no and then as yes. At least one must be known.
Estimate share_with_interval(int yes, int no, int unknown);

// The two-sided p-value of the exact sign test. It needs only to know which of two times is less,
// so a timeout counts as it should.
double sign_test(int wins, int losses);

// Where the line through the points first crosses the level; nothing if it never does.
std::optional<double> first_crossing(const std::vector<std::pair<double, double>>& points,
                                     double level);

}  // namespace puzzlesat::compare
