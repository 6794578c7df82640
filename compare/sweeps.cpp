#include "compare/sweeps.hpp"

#include <charconv>
#include <set>

namespace puzzlesat::compare {
namespace {

// With more settings of the other options than this, a sweep pools them.
constexpr std::size_t most_slices = 4;

std::optional<double> number_in(const std::string& text) {
  double number = 0;
  const char* const end = text.data() + text.size();
  return std::from_chars(text.data(), end, number).ptr == end ? std::optional(number)
                                                              : std::nullopt;
}

void count_verdicts(Sweep::Step& step, const RunGrid& grid) {
  for (const int subject : step.subjects) {
    const auto any_says = [&](RunStatus status) {
      return std::ranges::any_of(
          grid[subject], [&](const Run* run) { return run != nullptr && run->status == status; });
    };
    if (any_says(RunStatus::solved)) ++step.solvable;
    if (any_says(RunStatus::unsolvable)) ++step.unsolvable;
  }
  const int unknown = static_cast<int>(step.subjects.size()) - step.solvable - step.unsolvable;
  if (step.solvable + step.unsolvable > 0)
    step.share_solvable = share_with_interval(step.solvable, step.unsolvable, unknown);
}

// The interval runs between the places where the two ends of the shares' intervals cross.
std::optional<Estimate> crossing_of(const std::vector<Sweep::Step>& steps) {
  const auto crossing_by = [&](auto pick) {
    std::vector<std::pair<double, double>> points;
    for (const Sweep::Step& step : steps)
      if (step.share_solvable) points.emplace_back(step.x, pick(*step.share_solvable));
    return first_crossing(points, 0.5);
  };
  const auto middle = crossing_by([](const Estimate& share) { return share.value; });
  const auto one_end = crossing_by([](const Estimate& share) { return share.low.value(); });
  const auto other_end = crossing_by([](const Estimate& share) { return share.high.value(); });
  if (!middle) return std::nullopt;
  if (!one_end || !other_end) return Estimate{*middle};
  return Estimate{*middle, std::min({*one_end, *other_end, *middle}),
                  std::max({*one_end, *other_end, *middle})};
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
  std::vector<double> seconds;
  std::vector<double> conflicts;
  std::vector<double> nodes;
  for (const int subject : step.subjects) {
    const Run* const run = grid[subject][series];
    if (run == nullptr) continue;
    ++effort.runs;
    if (run->is_decided()) ++effort.decided;
    seconds.push_back(std::min(time_or_forever(run), timeout));
    if (const auto count = run->stats.conflicts.value())
      conflicts.push_back(static_cast<double>(*count));
    if (const auto count = run->stats.nodes.value()) nodes.push_back(static_cast<double>(*count));
  }
  if (!seconds.empty()) effort.seconds = median_with_interval(seconds);
  if (!conflicts.empty()) effort.conflicts = median_with_interval(conflicts);
  if (!nodes.empty()) effort.nodes = median_with_interval(nodes);
  return effort;
}

}  // namespace puzzlesat::compare
