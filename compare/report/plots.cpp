#include "base/fingerprint.hpp"
#include "compare/report/report.hpp"

namespace puzzlesat::compare {
namespace {

using Points = std::vector<std::pair<double, double>>;

// More marks than this only make the page slow. runs.csv has them all.
constexpr std::size_t most_points = 1500;

Points thinned(const Points& points) {
  if (points.size() <= most_points) return points;
  Points kept;
  for (std::size_t step = 0; step < most_points; ++step)
    kept.push_back(points[step * (points.size() - 1) / (most_points - 1)]);
  return kept;
}

// A series has its place in the report as its style, and so looks the same in every plot.
Plot cactus(const Analysis& analysis, const Group& group) {
  Plot plot{file_stem(group.family) + "-cactus", group.family + ": puzzles decided within a time",
            "puzzles decided", "time for each puzzle", Plot::Marks::lines};
  plot.y_is_time = true;
  for (int series = 0; series < std::ssize(analysis.series); ++series) {
    std::vector<double> times;
    for (const int subject : group.subjects)
      if (const Trial& trial = analysis.grid[subject][series]; trial.is_decided())
        times.push_back(trial.seconds);
    std::sort(times.begin(), times.end());
    Points points;
    for (const double time : times) points.emplace_back(points.size() + 1, time);
    plot.series.push_back({analysis.series[series], thinned(points), series});
  }
  return plot;
}

Plot scatter(const Analysis& analysis, const Group& group) {
  const Score& baseline = group.scores[group.baseline];
  Plot plot{.name = file_stem(group.family) + "-scatter",
            .title = group.family + ": puzzle by puzzle",
            .x_label = "time of " + baseline.engine,
            .y_label = "time of the other engine (undecided: the limit)",
            .marks = Plot::Marks::points,
            .log_x = true,
            .has_diagonal = true,
            .x_is_time = true,
            .y_is_time = true};
  const auto time_of = [&](const Trial& trial) {
    return std::min(trial.seconds, analysis.results.experiment.conditions.timeout);
  };
  for (int series = 0; series < std::ssize(analysis.series); ++series) {
    Points points;
    for (const int subject : group.subjects)
      if (const auto& runs = analysis.grid[subject];
          series != baseline.series && runs[series].was_run() && runs[baseline.series].was_run())
        points.emplace_back(time_of(runs[baseline.series]), time_of(runs[series]));
    plot.series.push_back({analysis.series[series], thinned(points), series});
  }
  return plot;
}

Plot growth(const Analysis& analysis, const Group& whole) {
  Plot plot{file_stem(whole.family) + "-growth", whole.family + ": growth with size", "size",
            "median time"};
  plot.y_is_time = true;
  for (int series = 0; series < std::ssize(analysis.series); ++series) {
    Points points;
    for (const Group& group : analysis.groups)
      for (const Score& score : group.scores)
        if (group.family == whole.family && group.size && score.series == series)
          points.emplace_back(*group.size, score.median_seconds);
    plot.series.push_back({analysis.series[series], points, series});
  }
  return plot;
}

Plot along(const Sweep& sweep, const std::string& setting, const std::string& measure,
           std::string y_label) {
  Plot plot{.name = file_stem(sweep.family) + '-' + file_stem(sweep.option) + '-' + measure +
                    (setting.empty() ? "" : '-' + file_stem(setting)),
            .title = sweep.family + (setting.empty() ? "" : ", " + setting),
            .x_label = sweep.option,
            .y_label = std::move(y_label)};
  for (const Sweep::Slice& slice : sweep.slices)
    for (const Sweep::Step& step : slice.steps)
      if (!sweep.is_numeric) plot.x_names[step.x] = step.value;
  return plot;
}

// `offset` lets a count of 0 show on a logarithmic axis.
void add_point(Series& series, double x, const std::optional<Estimate>& estimate,
               double offset = 0) {
  if (!estimate || estimate->value == forever) return;
  series.points.emplace_back(x, estimate->value + offset);
  const double high =
      estimate->high < forever ? estimate->high.value_or(estimate->value) : estimate->value;
  series.intervals[x] = {estimate->low.value_or(estimate->value) + offset, high + offset};
}

}  // namespace

std::string file_stem(const std::string& text) {
  std::string stem = text.substr(0, 40);
  std::replace(stem.begin(), stem.end(), ' ', '-');
  std::erase_if(stem, [](char c) { return !is_letter(c) && !is_digit(c) && c != '-'; });
  const bool is_faithful = replaced(text, " ", "-") == stem &&
                           !(contains(text, ' ') && contains(text, '-')) && !stem.empty() &&
                           stem[0] != '-';
  return is_faithful ? stem : "x" + stem + '-' + Fingerprint().add(text).hex().substr(10);
}

std::vector<Plot> overview_plots(const Analysis& analysis) {
  std::vector<Plot> plots;
  for (const Group& group : analysis.groups) {
    if (group.size || group.scores.empty()) continue;
    plots.insert(plots.end(), {cactus(analysis, group), scatter(analysis, group)});
    if (!analysis.results.experiment.is_study)
      plots.push_back(growth(analysis, group));  // A study has its sweeps.
  }
  return plots;
}

std::vector<Plot> sweep_plots(const Analysis& analysis, const Sweep& sweep) {
  const double timeout = analysis.results.experiment.conditions.timeout;
  std::vector<Plot> plots{along(sweep, "", "solvable", "share solvable")};
  plots[0].log_y = false;
  plots[0].is_share = true;
  for (const Sweep::Slice& slice : sweep.slices) {
    // These curves are no engine's, so they take no engine's style.
    Series shares{slice.setting, {}, -1 - static_cast<int>(plots[0].series.size())};
    for (const Sweep::Step& step : slice.steps) add_point(shares, step.x, step.share_solvable);
    plots[0].series.push_back(shares);

    Plot time = along(sweep, slice.setting, "time", "median time");
    Plot upper =
        along(sweep, slice.setting, "upper-time", "90th percentile of time (undecided: the limit)");
    time.y_is_time = true;
    upper.y_is_time = true;
    Plot work = along(sweep, slice.setting, "work", "median conflicts or nodes, plus 1");
    for (int series = 0; series < std::ssize(analysis.series); ++series) {
      time.series.push_back({analysis.series[series], {}, series});
      upper.series.push_back({analysis.series[series], {}, series});
      work.series.push_back({analysis.series[series], {}, series});
      for (const Sweep::Step& step : slice.steps) {
        const StepEffort effort = effort_at(step, series, analysis.grid);
        add_point(time.series.back(), step.x, effort.seconds);
        if (effort.upper_seconds)
          upper.series.back().points.emplace_back(step.x, std::min(*effort.upper_seconds, timeout));
        add_point(work.series.back(), step.x,
                  effort.nodes       ? effort.nodes
                  : effort.conflicts ? effort.conflicts
                                     : effort.learned,
                  1);
        if (effort.learned && !effort.conflicts)
          work.series.back().label = analysis.series[series] + " (learned clauses)";
        if (effort.nodes) work.series.back().label = analysis.series[series] + " (nodes)";
      }
    }
    for (Plot* plot : {plots.data(), &time, &upper, &work})
      if (slice.crossing) plot->crossings.push_back(slice.crossing->value);
    plots.insert(plots.end(), {time, upper, work});
  }
  return plots;
}

}  // namespace puzzlesat::compare
