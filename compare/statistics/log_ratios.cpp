#include "compare/statistics/log_ratios.hpp"

namespace puzzlesat::compare {
namespace {

bool is_penalised(const Run& run, const Metric& metric) {
  return !run.is_decided() && metric.if_undecided != Metric::IfUndecided::as_recorded;
}

// It is positive, so that it has a logarithm.
std::optional<double> positive_value(const Run& run, const Metric& metric) {
  constexpr double clock_tick = 1e-9;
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
  Side(const Column& column, const Metric& metric, double timeout) : metric_(metric) {
    if (metric.if_undecided == Metric::IfUndecided::twice_the_limit)
      limit_ = timeout;
    else
      for (const Trial* trial : column) limit_ = std::max(limit_, greatest_value(*trial, metric));
  }

  std::optional<double> mean_logarithm(const Trial& trial, const Trial& rival) const {
    double sum = 0;
    int count = 0;
    for (const Run* run : trial.runs) {
      const std::optional<double> value =
          is_penalised(*run, metric_) ? penalty(rival) : positive_value(*run, metric_);
      if (!value) continue;
      sum += std::log(*value);
      ++count;
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
  }

 private:
  // Where the limit is only the most that this engine reached, the rival may be above it. Giving up
  // must not beat an answer.
  double penalty(const Trial& rival) const {
    const bool is_fixed = metric_.if_undecided == Metric::IfUndecided::twice_the_limit;
    return 2 * (is_fixed ? limit_ : std::max(limit_, greatest_value(rival, metric_)));
  }

  const Metric& metric_;
  double limit_ = 0;
};

}  // namespace

LogRatios::LogRatios(const Column& first, const Column& other, const Metric& metric,
                     double timeout) {
  if (!has_metric(first, metric) || !has_metric(other, metric)) return;
  const Side first_side(first, metric, timeout);
  const Side other_side(other, metric, timeout);
  const auto is_all_penalty = [&](const Trial& trial) {
    return std::ranges::all_of(trial.runs,
                               [&](const Run* run) { return is_penalised(*run, metric); });
  };
  for (std::size_t place = 0; place < first.size(); ++place) {
    if (is_all_penalty(*first[place]) && is_all_penalty(*other[place])) continue;
    const auto above = first_side.mean_logarithm(*first[place], *other[place]);
    const auto below = other_side.mean_logarithm(*other[place], *first[place]);
    if (above && below) entries_.push_back({place, first[place]->twin_set, *above - *below});
  }
  std::ranges::stable_sort(entries_, {}, &Entry::twin_set);
}

std::vector<double> LogRatios::observations(
    const std::function<bool(std::size_t)>& is_wanted) const {
  std::vector<double> means;
  int twin_set = -1;
  int twins = 0;
  for (const Entry& entry : entries_) {
    if (!is_wanted(entry.place)) continue;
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

std::optional<Ratio> LogRatios::ratio(double tests) const {
  if (entries_.empty()) return std::nullopt;
  return geometric_mean(observations([](std::size_t) { return true; }), tests);
}

bool has_metric(const Column& column, const Metric& metric) {
  return std::ranges::any_of(column, [&](const Trial* trial) {
    return std::ranges::any_of(trial->runs,
                               [&](const Run* run) { return metric.value_in(*run).has_value(); });
  });
}

}  // namespace puzzlesat::compare
