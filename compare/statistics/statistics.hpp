#pragma once

#include <optional>
#include <vector>

// The statistics of a report. All intervals are at 95% confidence.
namespace puzzlesat::compare {

constexpr double significance_level = 0.05;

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

// Holm's step-down method: the chance that any true hypothesis gets an adjusted p-value below a
// level is at most that level, however the tests depend on each other.
std::vector<double> adjusted_by_holm(const std::vector<double>& p_values);

// Wherever the line through the points crosses the level.
std::vector<double> crossings(const std::vector<std::pair<double, double>>& points, double level);

}  // namespace puzzlesat::compare
