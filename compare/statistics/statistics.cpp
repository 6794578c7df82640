#include "compare/statistics/statistics.hpp"

#include <algorithm>
#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/statistics/univariate_statistics.hpp>

namespace puzzlesat::compare {
namespace {

namespace math = boost::math;

// By default Boost computes in long double, which is several times as slow.
using StudentsT =
    math::students_t_distribution<double,
                                  math::policies::policy<math::policies::promote_double<false>>>;

constexpr double each_tail = significance_level / 2;

constexpr double no_spread = 1e-12;

// Values that are all equal, as small counts often are, give the t-test nothing to go by. They
// count only once a sign test would accept so many.
double fewest_for(double deviation, double tests) {
  if (deviation > no_spread) return fewest_observations;
  return std::floor(std::log2(tests / each_tail)) + 1;
}

// One end of Wilson's score interval: `side` is -1 or 1.
double wilson(double yes, double total, int side) {
  const double z = quantile(math::normal(), 1 - each_tail);
  const double margin = z * std::sqrt(yes * (total - yes) / total + z * z / 4);
  return std::clamp((yes + z * z / 2 + side * margin) / (total + z * z), 0.0, 1.0);
}

}  // namespace

std::optional<double> median(std::vector<double> values) {
  if (values.empty()) return std::nullopt;
  return math::statistics::median(values);
}

Ratio geometric_mean(const std::vector<double>& logarithms, double tests, double imputed) {
  const auto count = static_cast<double>(logarithms.size());
  const double mean = math::statistics::mean(logarithms);
  Ratio ratio{{std::exp(mean)}, std::nullopt, static_cast<int>(logarithms.size())};
  if (count < 2) return ratio;
  const double deviation = std::sqrt(math::statistics::sample_variance(logarithms) +
                                     imputed * imputed * count / (2 * (count - 1)));
  ratio.deviation = deviation;
  if (count < fewest_for(deviation, tests)) return ratio;

  const StudentsT student(count - 1);
  const double error = deviation / std::sqrt(count);
  const double margin = error * quantile(complement(student, each_tail / tests));
  ratio.low = std::exp(mean - margin);
  ratio.high = std::exp(mean + margin);
  const double one_tail = deviation > no_spread ? cdf(student, -std::abs(mean) / error)
                          : mean != 0           ? sign_test(ratio.observations, 0)
                                                : 1;
  ratio.p = std::min(1.0, 2 * tests * one_tail);
  return ratio;
}

// This is Guenther's approximation for the t-test.
double observations_to_find(double effect, double deviation, double tests) {
  constexpr double power = 0.8;
  const double critical = quantile(complement(math::normal(), each_tail / tests));
  const double distance = critical + quantile(math::normal(), power);
  return std::max(fewest_for(deviation, tests),
                  std::ceil(std::pow(distance * deviation / effect, 2) + critical * critical / 2));
}

Estimate median_with_interval(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  const math::binomial below_median(static_cast<double>(values.size()), 0.5);
  std::size_t rank = 0;
  while (cdf(below_median, static_cast<double>(rank)) <= each_tail) ++rank;
  if (rank == 0) return {median(values).value()};
  return {median(values).value(), values[rank - 1], values[values.size() - rank]};
}

Estimate share_with_interval(int yes, int no, int unknown, int independent) {
  const double weight = 1.0 * independent / (yes + no + unknown);
  return {1.0 * yes / (yes + no), wilson(weight * yes, independent, -1),
          wilson(weight * (yes + unknown), independent, 1)};
}

double sign_test(int wins, int losses) {
  return wins == 0 ? 1 : cdf(math::binomial(wins + losses, 0.5), losses);
}

std::vector<double> crossings(const std::vector<std::pair<double, double>>& points, double level) {
  std::vector<double> places;
  for (std::size_t at = 1; at < points.size(); ++at) {
    const auto [x0, y0] = points[at - 1];
    const auto [x1, y1] = points[at];
    if (y0 != y1 && (y0 - level) * (y1 - level) <= 0)
      places.push_back(x0 + (x1 - x0) * (level - y0) / (y1 - y0));
  }
  return places;
}

}  // namespace puzzlesat::compare
