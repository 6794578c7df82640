#pragma once

#include <optional>
#include <vector>

// The textbook statistics of a report. Nothing here knows of engines or puzzles.
namespace puzzlesat::compare {

// The chance that a report has any false finding is at most this.
constexpr double significance_level = 0.05;

// No time is taken to be less than this, so that it has a logarithm.
constexpr double clock_tick = 1e-9;

// Bonferroni's method shares that chance out among the three kinds of finding, and then equally
// among the tests of each kind. A fifth is kept back, since the t-test errs a little more often
// than it says where times are far from log-normal.
//
// A pair's crossover is tested within the share for its ratio. The two findings can both be false
// only if the ratio is 1 at every step, and a crossover then needs two rare events at once.
constexpr double share_for_ratios = 0.5;
constexpr double share_for_timeouts = 0.1;
constexpr double share_for_crossings = 0.2;

// The mean of the two middle values if their number is even; nothing for none.
std::optional<double> median(std::vector<double> values);

struct Estimate {
  double value;
  std::optional<double> low;  // Nothing if there are too few values for an interval.
  std::optional<double> high;
};

// With fewer values than this, a t-test is too easily fooled by times that are far from normal.
constexpr int fewest_observations = 4;

// A geometric mean, with Student's t-test of whether it is 1. The interval leaves 1 out exactly if
// p is below the significance level.
struct Ratio : Estimate {
  std::optional<double> p;
  int observations = 0;
  std::optional<double> deviation;  // The standard deviation of the logarithms.
};

// `logarithms` must be independent, and not empty. Bonferroni's method multiplies p by `tests`, and
// widens the interval to match.
//
// `imputed` is the part of their mean that comes from stand-ins for what was not measured. Those
// are all alike, so their small spread proves nothing, and only their signs are evidence. That part
// adds to the variance, by so much that stand-ins alone get about the p of a sign test.
Ratio geometric_mean(const std::vector<double>& logarithms, double tests, double imputed = 0);

// How many observations give that test four chances in five to find a mean logarithm of `effect`.
double observations_to_find(double effect, double deviation, double tests);

// With the 95% interval between two order statistics, which assumes no distribution and takes six
// values or more. `values` must not be empty.
Estimate median_with_interval(std::vector<double> values);

// The share of `yes` among the known, with Wilson's 95% interval for a sample of `independent`
// values. Its ends count the `unknown` first as no and then as yes. At least one must be known.
Estimate share_with_interval(int yes, int no, int unknown, int independent);

// The one-sided sign test: the chance that fair coins give at least so many of the wins.
double sign_test(int wins, int losses);

// Wherever the line through the points crosses the level.
std::vector<double> crossings(const std::vector<std::pair<double, double>>& points, double level);

}  // namespace puzzlesat::compare
