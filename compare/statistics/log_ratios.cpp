#include "compare/statistics/log_ratios.hpp"

#include <numeric>

namespace puzzlesat::compare {
namespace {

using IfUndecided = Metric::IfUndecided;

bool needs_stand_in(const Run& run, const Metric& metric) {
  return !run.is_decided() && metric.if_undecided != IfUndecided::as_recorded;
}

// A run that ended in its encoder says nothing of the solver, and one that failed says nothing of
// sizes.
bool is_silent(const Run& run, const Metric& metric) {
  if (run.is_decided() || metric.if_undecided == IfUndecided::twice_the_limit) return false;
  if (metric.if_undecided == IfUndecided::as_recorded)
    return run.status != RunStatus::timeout && run.status != RunStatus::memout;
  return run.stats.encode_seconds.value() && !run.stats.solve_seconds.value();
}

// It is positive, so that it has a logarithm.
std::optional<double> positive_value(const Run& run, const Metric& metric) {
  const std::optional<double> value = metric.value_in(run);
  if (!value) return std::nullopt;
  return metric.is_count ? *value + 1 : std::max(*value, clock_tick);
}

double greatest_value(const Trial& trial, const Metric& metric) {
  double greatest = 0;
  for (const Run* run : trial.runs)
    greatest = std::max(greatest, positive_value(*run, metric).value_or(0));
  return greatest;
}

// One of the two engines.
class Side {
 public:
  Side(const Column& column, const Metric& metric, double timeout)
      : metric_(metric), timeout_(timeout) {
    for (const Trial* trial : column) most_ = std::max(most_, greatest_value(*trial, metric));
  }

  std::optional<double> mean_logarithm(const Trial& trial, const Trial& rival) const {
    double sum = 0;
    int count = 0;
    for (const Run* run : trial.runs) {
      const std::optional<double> value = value_of(*run, rival);
      if (!value) continue;
      sum += std::log(*value);
      ++count;
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
  }

 private:
  std::optional<double> value_of(const Run& run, const Trial& rival) const {
    if (is_silent(run, metric_)) return std::nullopt;
    const std::optional<double> recorded = positive_value(run, metric_);
    if (!needs_stand_in(run, metric_)) return recorded;
    if (metric_.if_undecided == IfUndecided::twice_the_limit) return 2 * timeout_;
    return std::max(recorded.value_or(most_), greatest_value(rival, metric_));
  }

  const Metric& metric_;
  double timeout_;
  double most_ = 0;
};

double mean_of(const std::vector<double>& values) {
  return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

}  // namespace

LogRatios::LogRatios(const Column& first, const Column& other, const Metric& metric,
                     double timeout) {
  if (!has_metric(first, metric) || !has_metric(other, metric)) return;
  const Side first_side(first, metric, timeout);
  const Side other_side(other, metric, timeout);
  const auto stand_ins = [&](const Trial* trial) -> std::size_t {
    return std::ranges::count_if(trial->runs,
                                 [&](const Run* run) { return needs_stand_in(*run, metric); });
  };
  for (std::size_t place = 0; place < first.size(); ++place) {
    const std::size_t both = stand_ins(first[place]) + stand_ins(other[place]);
    if (both == first[place]->runs.size() + other[place]->runs.size()) continue;
    const auto above = first_side.mean_logarithm(*first[place], *other[place]);
    const auto below = other_side.mean_logarithm(*other[place], *first[place]);
    if (above && below)
      entries_.push_back({place, first[place]->twin_set, *above - *below, both > 0});
  }
  std::ranges::stable_sort(entries_, {}, &Entry::twin_set);
}

std::vector<double> LogRatios::observations(const std::function<bool(const Entry&)>& takes) const {
  std::vector<double> means;
  int twin_set = -1;
  int twins = 0;
  for (const Entry& entry : entries_) {
    if (!takes(entry)) continue;
    if (entry.twin_set != twin_set) {
      means.push_back(0);
      twin_set = entry.twin_set;
      twins = 0;
    }
    ++twins;
    means.back() += (entry.logarithm - means.back()) / twins;
  }
  return means;
}

std::optional<Ratio> LogRatios::ratio(double tests,
                                      const std::function<bool(std::size_t)>& is_wanted) const {
  const auto is_taken = [&](const Entry& entry) { return !is_wanted || is_wanted(entry.place); };
  const std::vector<double> all = observations(is_taken);
  if (all.empty()) return std::nullopt;
  const double mean = mean_of(all);
  const std::vector<double> measured =
      observations([&](const Entry& entry) { return is_taken(entry) && !entry.has_stand_in; });
  // The measured puzzles bear out the part of the mean that they show too, unless they are the
  // exception. One or two could agree with the stand-ins by chance.
  const bool are_enough = measured.size() >= std::min<std::size_t>(all.size(), 3);
  const double borne_out =
      are_enough ? std::clamp(mean_of(measured), std::min(mean, 0.0), std::max(mean, 0.0)) : 0;
  return geometric_mean(all, tests, mean - borne_out);
}

bool has_metric(const Column& column, const Metric& metric) {
  return std::ranges::any_of(column, [&](const Trial* trial) {
    return std::ranges::any_of(trial->runs,
                               [&](const Run* run) { return metric.value_in(*run).has_value(); });
  });
}

}  // namespace puzzlesat::compare
