#include "compare/scores.hpp"

#include <map>
#include <numeric>

namespace puzzlesat::compare {
namespace {

using Column = std::vector<const Run*>;  // One series' runs on the subjects of a group.

bool is_faster(const Run* a, const Run* b) { return time_or_forever(a) < time_or_forever(b); }
double penalised(const Run& run, double timeout) {
  return run.is_decided() ? run.seconds : 2 * timeout;
}

Column column_of(const RunGrid& grid, const std::vector<int>& subjects, int series) {
  Column column(subjects.size());
  std::transform(subjects.begin(), subjects.end(), column.begin(),
                 [&](int subject) { return grid[subject][series]; });
  return column;
}

Score score_of(std::string engine, int series, const Column& column, double timeout) {
  Score score{std::move(engine), series};
  std::vector<double> times;
  std::vector<double> nodes;
  std::vector<double> conflicts;
  for (const Run* run : column) {
    if (run == nullptr) continue;
    ++score.attempted;
    score.solved += run->status == RunStatus::solved ? 1 : 0;
    score.unsolvable += run->status == RunStatus::unsolvable ? 1 : 0;
    score.wrong += run->status == RunStatus::wrong ? 1 : 0;
    score.par2 += penalised(*run, timeout);
    times.push_back(time_or_forever(run));
    if (!run->is_decided() || series < 0) continue;
    if (const auto count = run->stats.nodes.value()) nodes.push_back(static_cast<double>(*count));
    if (const auto count = run->stats.conflicts.value())
      conflicts.push_back(static_cast<double>(*count));
  }
  score.par2 /= std::max(score.attempted, 1);
  score.median_seconds = median(std::move(times)).value_or(forever);
  score.median_nodes = median(std::move(nodes));
  score.median_conflicts = median(std::move(conflicts));
  return score;
}

Duel duel_of(const Column& first, const Column& other) {
  constexpr double clock_tick = 1e-9;
  Duel result;
  std::vector<double> ratios;
  for (std::size_t at = 0; at < first.size(); ++at) {
    if (first[at] == nullptr || other[at] == nullptr) continue;
    int& tally = is_faster(first[at], other[at])   ? result.wins
                 : is_faster(other[at], first[at]) ? result.losses
                                                   : result.ties;
    ++tally;
    if (first[at]->is_decided() && other[at]->is_decided())
      ratios.push_back(std::max(first[at]->seconds, clock_tick) /
                       std::max(other[at]->seconds, clock_tick));
  }
  if (!ratios.empty()) result.ratio = summarise_ratios(ratios);
  return result;
}

// An engine that gave a wrong answer is never the best.
void rank(Group& group, const std::string& baseline) {
  group.ranking.resize(group.scores.size());
  std::iota(group.ranking.begin(), group.ranking.end(), 0);
  const auto merit = [&](int place) {
    const Score& score = group.scores[place];
    return std::tuple(score.wrong > 0, -score.attempted, score.par2);
  };
  std::stable_sort(group.ranking.begin(), group.ranking.end(),
                   [&](int a, int b) { return merit(a) < merit(b); });
  const auto chosen = std::ranges::find(group.scores, baseline, &Score::engine);
  group.baseline = chosen != group.scores.end() ? static_cast<int>(chosen - group.scores.begin())
                                                : group.ranking[0];
}

void add_scores(Group& group, const Results& results, const std::vector<std::string>& names,
                const RunGrid& grid) {
  const double timeout = results.experiment.conditions.timeout;
  std::vector<Column> columns;
  Column best(group.subjects.size());
  for (int series = 0; series < std::ssize(names); ++series) {
    Column column = column_of(grid, group.subjects, series);
    const Score score = score_of(names[series], series, column, timeout);
    if (score.attempted == 0) continue;
    for (std::size_t at = 0; at < column.size(); ++at)
      if (best[at] == nullptr || is_faster(column[at], best[at])) best[at] = column[at];
    group.scores.push_back(score);
    columns.push_back(std::move(column));
  }
  if (columns.empty()) return;
  rank(group, results.experiment.baseline);
  if (columns.size() > 1) {
    group.scores.push_back(score_of("virtual best", -1, best, timeout));
    columns.push_back(std::move(best));
  }
  for (std::size_t at = 0; at < columns.size(); ++at)
    group.scores[at].ratio = duel_of(columns[at], columns[group.baseline]).ratio;
}

void add_seed_spread(Group& group, const Results& results) {
  const Experiment& experiment = results.experiment;
  std::vector<double> totals(experiment.engines.size());
  std::vector<int> counts(experiment.engines.size());
  for (const Run& run : results.runs) {
    if (experiment.subjects[run.task.subject].family_or_kind() != group.family) continue;
    totals[run.task.engine] += penalised(run, experiment.conditions.timeout);
    ++counts[run.task.engine];
  }
  const std::vector<int> series = results.series_of_engines();
  for (Score& score : group.scores) {
    for (std::size_t engine = 0; engine < counts.size(); ++engine)
      if (series[engine] == score.series && counts[engine] > 0)
        score.par2_by_seed.push_back(totals[engine] / counts[engine]);
    std::sort(score.par2_by_seed.begin(), score.par2_by_seed.end());
  }
}

}  // namespace

double time_or_forever(const Run* run) {
  return run != nullptr && run->is_decided() ? run->seconds : forever;
}

Duel duel(const RunGrid& grid, const std::vector<int>& subjects, int first, int other) {
  return duel_of(column_of(grid, subjects, first), column_of(grid, subjects, other));
}

RunGrid typical_runs(const Results& results) {
  const std::vector<int> series_of = results.series_of_engines();
  const std::size_t series_count = results.series().size();
  RunGrid grid(results.experiment.subjects.size(), Column(series_count));
  for (auto run = results.runs.begin(); run != results.runs.end();) {
    const int subject = run->task.subject;
    std::vector<Column> repeats(series_count);
    for (; run != results.runs.end() && run->task.subject == subject; ++run)
      repeats[series_of[run->task.engine]].push_back(&*run);
    for (std::size_t series = 0; series < series_count; ++series) {
      Column& own = repeats[series];
      if (own.empty()) continue;
      std::stable_sort(own.begin(), own.end(), is_faster);
      const auto wrong = std::ranges::find(own, RunStatus::wrong, &Run::status);
      grid[subject][series] = wrong != own.end() ? *wrong : own[own.size() / 2];
    }
  }
  return grid;
}

std::vector<Group> score_groups(const Results& results, const RunGrid& grid) {
  std::map<std::pair<std::string, std::optional<int>>, std::vector<int>> members;
  for (int index = 0; index < std::ssize(grid); ++index) {
    const Subject& subject = results.experiment.subjects[index];
    members[{subject.family_or_kind(), std::nullopt}].push_back(index);
    members[{subject.family_or_kind(), subject.size}].push_back(index);
  }
  const std::vector<std::string> names = results.series();
  std::vector<Group> groups;
  for (auto& [key, subjects] : members) {
    groups.push_back({key.first, key.second, std::move(subjects)});
    add_scores(groups.back(), results, names, grid);
    if (!key.second) add_seed_spread(groups.back(), results);
  }
  return groups;
}

}  // namespace puzzlesat::compare
