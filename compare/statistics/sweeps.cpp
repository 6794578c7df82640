#include "compare/statistics/sweeps.hpp"

#include <charconv>
#include <set>

namespace puzzlesat::compare {
namespace {

// With more settings of the other options than this, a sweep pools them.
constexpr std::size_t most_slices = 4;

void count_verdicts(Sweep::Step& step, const RunGrid& grid) {
  for (const int subject : step.subjects) {
    const auto any_says = [&](RunStatus status) {
      return std::ranges::any_of(grid[subject], [&](const Trial& trial) {
        return std::ranges::count(trial.runs, status, &Run::status) > 0;
      });
    };
    if (any_says(RunStatus::solved)) ++step.solvable;
    if (any_says(RunStatus::unsolvable)) ++step.unsolvable;
  }
  const int unknown = static_cast<int>(step.subjects.size()) - step.solvable - step.unsolvable;
  if (step.solvable + step.unsolvable > 0)
    step.share_solvable = share_with_interval(step.solvable, step.unsolvable, unknown);
}

// Whether most of these steps' puzzles are solvable, or most are not. An undecided puzzle counts
// against the claim.
double p_of_majority(std::span<const Sweep::Step> steps, bool solvable) {
  int for_it = 0;
  int total = 0;
  for (const Sweep::Step& step : steps) {
    for_it += solvable ? step.solvable : step.unsolvable;
    total += static_cast<int>(step.subjects.size());
  }
  return 2 * for_it > total ? sign_test(for_it, total - for_it) : 1;
}

// A share crosses a half only if the steps can be split into those that are significantly above it
// and those that are significantly below. If it only wanders, the two tests are independent, and
// Bonferroni's method adjusts their product for trying each split.
bool has_two_sides(std::span<const Sweep::Step> steps) {
  for (std::size_t split = 1; split < steps.size(); ++split)
    for (const bool falls : {false, true}) {
      const double before = p_of_majority(steps.first(split), falls);
      const double after = p_of_majority(steps.subspan(split), !falls);
      const double adjusted = before * after * static_cast<double>(steps.size() - 1);
      if (std::max({before, after, adjusted}) < significance_level) return true;
    }
  return false;
}

// The interval covers all the places where an end of the shares' intervals crosses.
std::optional<Estimate> crossing_of(const std::vector<Sweep::Step>& steps) {
  const auto crossings_by = [&](auto pick) {
    std::vector<std::pair<double, double>> points;
    for (const Sweep::Step& step : steps)
      if (step.share_solvable) points.emplace_back(step.x, pick(*step.share_solvable));
    return crossings(points, 0.5);
  };
  const auto middle = median(crossings_by([](const Estimate& share) { return share.value; }));
  if (!middle || !has_two_sides(steps)) return std::nullopt;
  const auto one_end = crossings_by([](const Estimate& share) { return share.low.value(); });
  const auto other_end = crossings_by([](const Estimate& share) { return share.high.value(); });
  if (one_end.empty() || other_end.empty()) return Estimate{*middle};
  return Estimate{*middle, std::min({one_end.front(), other_end.front(), *middle}),
                  std::max({one_end.back(), other_end.back(), *middle})};
}

using Values = std::map<std::string, std::vector<std::string>>;  // Of each option, as they come.

Values varying_options(const Experiment& experiment, const Group& group) {
  Values values;
  for (const int subject : group.subjects)
    for (const auto& [option, value] : experiment.subjects[subject].parameters)
      if (std::ranges::count(values[option], value) == 0) values[option].push_back(value);
  // Neither says anything of the puzzles.
  std::erase_if(values, [](const auto& entry) {
    return entry.second.size() < 2 || entry.first == "count" || entry.first == "seed";
  });
  return values;
}

template <class Item, class Key>
Item& find_or_add(std::vector<Item>& items, Key Item::*member, const Key& key) {
  const auto found = std::ranges::find(items, key, member);
  if (found != items.end()) return *found;
  items.emplace_back().*member = key;
  return items.back();
}

Sweep sweep_of(const Experiment& experiment, const Group& group, const Values& varying,
               const std::string& option, bool is_pooled) {
  const std::vector<std::string>& values = varying.at(option);
  Sweep sweep{group.family,
              option,
              std::ranges::all_of(
                  values, [](const std::string& value) { return number_in(value).has_value(); }),
              {}};
  for (const int subject : group.subjects) {
    const Settings::Values& parameters = experiment.subjects[subject].parameters;
    if (!parameters.contains(option)) continue;
    std::vector<std::string> setting;
    for (const auto& [other, value] : parameters)
      if (other != option && varying.contains(other))
        setting.push_back(is_pooled ? "any " + other : fmt::format("{} {}", other, value));
    Sweep::Slice& slice = find_or_add(sweep.slices, &Sweep::Slice::setting, join(setting, ", "));
    Sweep::Step& step = find_or_add(slice.steps, &Sweep::Step::value, parameters.at(option));
    step.x = sweep.is_numeric
                 ? number_in(step.value).value()
                 : static_cast<double>(std::ranges::find(values, step.value) - values.begin());
    step.subjects.push_back(subject);
  }
  return sweep;
}

}  // namespace

std::optional<double> number_in(const std::string& text) {
  double number = 0;
  const char* const end = text.data() + text.size();
  return std::from_chars(text.data(), end, number).ptr == end ? std::optional(number)
                                                              : std::nullopt;
}

std::vector<Sweep> sweeps_of(const Results& results, const RunGrid& grid,
                             const std::vector<Group>& groups) {
  std::vector<Sweep> sweeps;
  for (const Group& group : groups) {
    if (group.size) continue;
    const Values varying = varying_options(results.experiment, group);
    for (const auto& [option, values] : varying) {
      Sweep sweep = sweep_of(results.experiment, group, varying, option, false);
      if (sweep.slices.size() > most_slices)
        sweep = sweep_of(results.experiment, group, varying, option, true);
      for (Sweep::Slice& slice : sweep.slices) {
        std::ranges::sort(slice.steps, {}, &Sweep::Step::x);
        for (Sweep::Step& step : slice.steps) count_verdicts(step, grid);
        const bool is_pooled = slice.setting.starts_with("any ");
        if (sweep.is_numeric && (!is_pooled || slice.steps.size() > most_slices))
          slice.crossing = crossing_of(slice.steps);
      }
      sweeps.push_back(std::move(sweep));
    }
  }
  return sweeps;
}

StepEffort effort_at(const Sweep::Step& step, int series, const RunGrid& grid, double timeout) {
  StepEffort effort;
  const std::vector<const Trial*> trials = column_of(grid, step.subjects, series);
  std::vector<double> seconds;
  for (const Trial* trial : trials) {
    if (!trial->was_run()) continue;
    ++effort.runs;
    if (trial->is_decided()) ++effort.decided;
    seconds.push_back(std::min(trial->seconds, timeout));
  }
  const auto estimate = [](const std::vector<double>& values) {
    return values.empty() ? std::nullopt : std::optional(median_with_interval(values));
  };
  effort.seconds = estimate(seconds);
  std::ranges::sort(seconds);
  if (!seconds.empty()) effort.upper_seconds = seconds[(9 * seconds.size() - 1) / 10];
  effort.conflicts = estimate(counts_of(trials, &Stats::conflicts));
  effort.nodes = estimate(counts_of(trials, &Stats::nodes));
  effort.learned = estimate(counts_of(trials, &Stats::learned));
  return effort;
}

}  // namespace puzzlesat::compare
