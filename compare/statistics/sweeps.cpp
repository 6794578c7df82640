#include "compare/statistics/sweeps.hpp"

#include <set>

namespace puzzlesat::compare {
namespace {

// With more settings of the other options than this, a sweep pools them.
constexpr std::size_t most_slices = 4;

bool any_says(const std::vector<Trial>& trials, RunStatus status) {
  return std::ranges::any_of(trials,
                             [&](const Trial& trial) { return trial.has_run_with(status); });
}

// Each set of twins at a step has one vote: whether most of its puzzles have this status. So an
// undecided puzzle counts against either claim.
double p_of_majority(const Sweep::Step& step, RunStatus status, const RunGrid& grid) {
  std::map<int, int> leads;
  for (const int subject : step.subjects)
    leads[grid[subject][0].twin_set] += any_says(grid[subject], status) ? 1 : -1;
  const auto votes = static_cast<int>(
      std::ranges::count_if(leads, [](const auto& entry) { return entry.second > 0; }));
  return sign_test(votes, step.independent - votes);
}

void count_verdicts(Sweep::Step& step, const RunGrid& grid) {
  std::set<int> twin_sets;
  for (const int subject : step.subjects) {
    twin_sets.insert(grid[subject][0].twin_set);
    if (any_says(grid[subject], RunStatus::solved)) ++step.solvable;
    if (any_says(grid[subject], RunStatus::unsolvable)) ++step.unsolvable;
  }
  step.independent = static_cast<int>(twin_sets.size());
  const int unknown = static_cast<int>(step.subjects.size()) - step.solvable - step.unsolvable;
  if (step.solvable + step.unsolvable > 0)
    step.share_solvable =
        share_with_interval(step.solvable, step.unsolvable, unknown, step.independent);
}

// A share crosses a half only if it is significantly above at one end of the sweep, and
// significantly below at the other. The ends are the outermost steps that are mostly decided.
bool has_two_sides(const std::vector<Sweep::Step>& steps, const RunGrid& grid, double level) {
  std::vector<const Sweep::Step*> known;
  for (const Sweep::Step& step : steps)
    if (2 * (step.solvable + step.unsolvable) > std::ssize(step.subjects)) known.push_back(&step);
  const auto falls = [&](const Sweep::Step& from, const Sweep::Step& to) {
    return p_of_majority(from, RunStatus::solved, grid) < level &&
           p_of_majority(to, RunStatus::unsolvable, grid) < level;
  };
  return !known.empty() &&
         (falls(*known.front(), *known.back()) || falls(*known.back(), *known.front()));
}

// The interval covers all the places where an end of the shares' intervals crosses.
Estimate crossing_of(const std::vector<Sweep::Step>& steps) {
  const auto crossings_by = [&](auto pick) {
    std::vector<std::pair<double, double>> points;
    for (const Sweep::Step& step : steps)
      if (step.share_solvable) points.emplace_back(step.x, pick(*step.share_solvable));
    return crossings(points, 0.5);
  };
  const double middle =
      median(crossings_by([](const Estimate& share) { return share.value; })).value();
  const auto one_end = crossings_by([](const Estimate& share) { return share.low.value(); });
  const auto other_end = crossings_by([](const Estimate& share) { return share.high.value(); });
  if (one_end.empty() || other_end.empty()) return {middle};
  return {middle, std::min({one_end.front(), other_end.front(), middle}),
          std::max({one_end.back(), other_end.back(), middle})};
}

void add_crossings(std::vector<Sweep>& sweeps, const RunGrid& grid) {
  std::vector<Sweep::Slice*> tested;
  for (Sweep& sweep : sweeps)
    for (Sweep::Slice& slice : sweep.slices)
      if (sweep.is_numeric && (!slice.is_pooled || slice.steps.size() > most_slices))
        tested.push_back(&slice);
  for (Sweep::Slice* slice : tested)
    if (has_two_sides(
            slice->steps, grid,
            significance_level * share_for_crossings / static_cast<double>(tested.size())))
      slice->crossing = crossing_of(slice->steps);
}

template <class Item, class Key>
Item& find_or_add(std::vector<Item>& items, Key Item::*member, const Key& key) {
  const auto found = std::ranges::find(items, key, member);
  if (found != items.end()) return *found;
  items.emplace_back().*member = key;
  return items.back();
}

Sweep sweep_of(const Group& group, const std::vector<Axis>& axes, const Axis& axis,
               bool is_pooled) {
  Sweep sweep{group.family, axis.option, axis.is_numeric, {}};
  for (std::size_t place = 0; place < group.subjects.size(); ++place) {
    if (axis.step_of[place] == Axis::no_step) continue;
    std::vector<std::string> setting;
    for (const Axis& other : axes)
      if (&other != &axis && other.step_of[place] != Axis::no_step)
        setting.push_back(is_pooled ? "any " + other.option
                                    : other.option + ' ' + other.steps[other.step_of[place]].value);
    Sweep::Slice& slice = find_or_add(sweep.slices, &Sweep::Slice::setting, join(setting, ", "));
    slice.is_pooled = is_pooled;
    const auto& [value, x] = axis.steps[axis.step_of[place]];
    Sweep::Step& step = find_or_add(slice.steps, &Sweep::Step::value, value);
    step.x = x;
    step.subjects.push_back(group.subjects[place]);
  }
  return sweep;
}

}  // namespace

std::vector<Sweep> sweeps_of(const Results& results, const RunGrid& grid,
                             const std::vector<Group>& groups) {
  std::vector<Sweep> sweeps;
  for (const Group& group : groups) {
    if (group.size) continue;
    const std::vector<Axis> axes = option_axes(results.experiment, group.subjects);
    for (const Axis& axis : axes) {
      Sweep sweep = sweep_of(group, axes, axis, false);
      if (sweep.slices.size() > most_slices) sweep = sweep_of(group, axes, axis, true);
      for (Sweep::Slice& slice : sweep.slices) {
        std::ranges::sort(slice.steps, {}, &Sweep::Step::x);
        for (Sweep::Step& step : slice.steps) count_verdicts(step, grid);
      }
      sweeps.push_back(std::move(sweep));
    }
  }
  add_crossings(sweeps, grid);
  return sweeps;
}

StepEffort effort_at(const Sweep::Step& step, int series, const RunGrid& grid) {
  StepEffort effort;
  const Column trials = column_of(grid, step.subjects, series);
  std::vector<double> seconds;
  for (const Trial* trial : trials)
    if (trial->was_run()) seconds.push_back(trial->seconds);
  effort.runs = static_cast<int>(seconds.size());
  effort.decided = static_cast<int>(std::ranges::count_if(trials, &Trial::is_decided));
  // The interval of a median holds only for independent values.
  const bool has_twins = step.independent < std::ssize(step.subjects);
  const auto estimate = [&](const std::vector<double>& values) -> std::optional<Estimate> {
    if (values.empty()) return std::nullopt;
    return has_twins ? Estimate{median(values).value()} : median_with_interval(values);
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
