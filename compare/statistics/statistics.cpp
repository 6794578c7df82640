#include "compare/statistics/statistics.hpp"

#include <algorithm>
#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/statistics/univariate_statistics.hpp>
#include <numeric>

namespace puzzlesat::compare {
namespace {

namespace math = boost::math;

constexpr double each_tail = 0.025;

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

Estimate summarise_ratios(const std::vector<double>& ratios) {
  if (ratios.size() == 1) return {ratios[0]};
  std::vector<double> logarithms(ratios.size());
  std::transform(ratios.begin(), ratios.end(), logarithms.begin(),
                 [](double ratio) { return std::log(ratio); });
  const auto count = static_cast<double>(ratios.size());
  const auto [mean, variance] = math::statistics::mean_and_sample_variance(logarithms);
  const double margin =
      quantile(math::students_t(count - 1), 1 - each_tail) * std::sqrt(variance / count);
  return {std::exp(mean), std::exp(mean - margin), std::exp(mean + margin)};
}

Estimate median_with_interval(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  const math::binomial below_median(static_cast<double>(values.size()), 0.5);
  std::size_t rank = 0;
  while (cdf(below_median, static_cast<double>(rank)) <= each_tail) ++rank;
  if (rank == 0) return {median(values).value()};
  return {median(values).value(), values[rank - 1], values[values.size() - rank]};
}

Estimate share_with_interval(int yes, int no, int unknown) {
  const int total = yes + no + unknown;
  return {1.0 * yes / (yes + no), wilson(yes, total, -1), wilson(yes + unknown, total, 1)};
}

double sign_test(int wins, int losses) {
  if (wins + losses == 0) return 1;
  return std::min(1.0, 2 * cdf(math::binomial(wins + losses, 0.5), std::min(wins, losses)));
}

std::vector<double> adjusted_by_holm(const std::vector<double>& p_values) {
  std::vector<std::size_t> rising(p_values.size());
  std::iota(rising.begin(), rising.end(), 0);
  std::ranges::sort(rising, {}, [&](std::size_t test) { return p_values[test]; });
  std::vector<double> adjusted(p_values.size());
  double least = 0;
  for (std::size_t rank = 0; rank < rising.size(); ++rank) {
    least =
        std::clamp(p_values[rising[rank]] * static_cast<double>(rising.size() - rank), least, 1.0);
    adjusted[rising[rank]] = least;
  }
  return adjusted;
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
