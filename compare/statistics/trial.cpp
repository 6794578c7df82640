#include "compare/statistics/trial.hpp"

#include "compare/statistics/twins.hpp"

namespace puzzlesat::compare {
namespace {

double time_of(const Run* run) {
  return run->is_decided() ? std::max(run->seconds, clock_tick) : forever;
}

void sum_up(Trial& trial) {
  std::ranges::stable_sort(trial.runs, {}, time_of);
  const auto wrong = std::ranges::find(trial.runs, RunStatus::wrong, &Run::status);
  trial.typical = wrong != trial.runs.end() ? *wrong : trial.runs[trial.runs.size() / 2];
  if (wrong == trial.runs.end()) trial.seconds = median(transformed(trial.runs, time_of)).value();
}

}  // namespace

std::optional<double> Trial::median_of(Count Stats::*count) const {
  std::vector<double> counts;
  for (const Run* run : runs) {
    const std::optional<std::uint64_t> own = (run->stats.*count).value();
    if (!run->is_decided())
      counts.push_back(forever);
    else if (own)
      counts.push_back(static_cast<double>(*own));
    else
      return std::nullopt;
  }
  return median(counts);
}

std::vector<double> counts_of(const Column& column, Count Stats::*count) {
  std::vector<double> counts;
  for (const Trial* trial : column)
    if (const auto own = trial->median_of(count)) counts.push_back(*own);
  const auto has_it = [&](const Trial* trial) {
    return std::ranges::any_of(
        trial->runs, [&](const Run* run) { return (run->stats.*count).value().has_value(); });
  };
  return std::ranges::any_of(column, has_it) ? counts : std::vector<double>();
}

RunGrid trials_of(const Results& results) {
  const std::vector<int> series_of = results.series_of_engines();
  const std::size_t series_count = results.series().size();
  RunGrid grid;
  for (const int twin_set : twin_sets_of(results.experiment.subjects))
    grid.emplace_back(series_count, Trial{twin_set});
  for (const Run& run : results.runs)
    grid[run.task.subject][series_of[run.task.engine]].runs.push_back(&run);
  for (std::vector<Trial>& trials : grid)
    for (Trial& trial : trials)
      if (!trial.runs.empty()) sum_up(trial);
  return grid;
}

Column column_of(const RunGrid& grid, const std::vector<int>& subjects, int series) {
  return transformed(subjects, [&](int subject) { return &grid[subject][series]; });
}

double penalised_seconds(const Run& run, double timeout) {
  return run.is_decided() ? run.seconds : 2 * timeout;
}

double par2_of(const Column& column, double timeout) {
  double total = 0;
  std::size_t runs = 0;
  for (const Trial* trial : column) {
    for (const Run* run : trial->runs) total += penalised_seconds(*run, timeout);
    runs += trial->runs.size();
  }
  return total / static_cast<double>(std::max<std::size_t>(runs, 1));
}

}  // namespace puzzlesat::compare
