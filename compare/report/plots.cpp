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

// The kind comes from a stored file, and must not steer where a plot is written.
std::string file_name(const Group& group, std::string_view plot) {
  std::string name = group.kind;
  std::erase_if(name, [](char c) { return !is_letter(c); });
  return fmt::format("{}-{}", name, plot);
}

Plot cactus(const Experiment& experiment, const RunGrid& grid, const Group& group) {
  Plot plot{file_name(group, "cactus"), group.kind + ": puzzles decided within a time",
            "puzzles decided", "seconds a puzzle", Plot::Marks::lines};
  for (int engine = 0; engine < std::ssize(experiment.engines); ++engine) {
    std::vector<double> times;
    for (const int subject : group.subjects)
      if (const Run* run = grid[subject][engine]; run != nullptr && run->is_decided())
        times.push_back(run->seconds);
    std::sort(times.begin(), times.end());
    Points points;
    for (const double time : times) points.emplace_back(points.size() + 1, time);
    plot.series.push_back({experiment.engines[engine], thinned(points), engine});
  }
  return plot;
}

Plot scatter(const Experiment& experiment, const RunGrid& grid, const Group& group) {
  const auto leader = std::find_if(group.scores.begin(), group.scores.end(),
                                   [](const Score& score) { return score.is_leader; });
  const auto base =
      std::find(experiment.engines.begin(), experiment.engines.end(), leader->engine) -
      experiment.engines.begin();
  Plot plot{.name = file_name(group, "scatter"),
            .title = group.kind + ": puzzle by puzzle",
            .x_label = "seconds of " + leader->engine.substr(0, 32),
            .y_label = "seconds (undecided: the limit)",
            .marks = Plot::Marks::points,
            .log_x = true,
            .has_diagonal = true};
  const auto time_of = [&](const Run* run) {
    return run->is_decided() ? run->seconds : experiment.conditions.timeout;
  };
  for (int engine = 0; engine < std::ssize(experiment.engines); ++engine) {
    Points points;
    for (const int subject : group.subjects)
      if (engine != base && grid[subject][engine] != nullptr && grid[subject][base] != nullptr)
        points.emplace_back(time_of(grid[subject][base]), time_of(grid[subject][engine]));
    plot.series.push_back({experiment.engines[engine], thinned(points), engine});
  }
  return plot;
}

Plot growth(const Experiment& experiment, const std::vector<Group>& groups, const Group& whole) {
  Plot plot{file_name(whole, "growth"), whole.kind + ": growth with size", "size",
            "median seconds"};
  for (int engine = 0; engine < std::ssize(experiment.engines); ++engine) {
    Points points;
    for (const Group& group : groups)
      for (const Score& score : group.scores)
        if (group.kind == whole.kind && group.size && score.engine == experiment.engines[engine])
          points.emplace_back(*group.size, score.median_seconds);
    plot.series.push_back({experiment.engines[engine], points, engine});
  }
  return plot;
}

}  // namespace

std::vector<Plot> plots_of(const Results& results, const RunGrid& grid,
                           const std::vector<Group>& groups) {
  std::vector<Plot> plots;
  for (const Group& group : groups)
    if (!group.size && !group.scores.empty())
      plots.insert(plots.end(), {cactus(results.experiment, grid, group),
                                 scatter(results.experiment, grid, group),
                                 growth(results.experiment, groups, group)});
  return plots;
}

}  // namespace puzzlesat::compare
