#include "compare/statistics/scores.hpp"

#include <map>
#include <numeric>

namespace puzzlesat::compare {
namespace {

Score score_of(std::string engine, int series, const Column& column, double timeout) {
  Score score{std::move(engine), series, column};
  std::vector<double> times;
  for (const Trial* trial : column) {
    if (!trial->was_run()) continue;
    ++score.attempted;
    score.solved += trial->typical->status == RunStatus::solved ? 1 : 0;
    score.unsolvable += trial->typical->status == RunStatus::unsolvable ? 1 : 0;
    score.wrong += trial->typical->status == RunStatus::wrong ? 1 : 0;
    times.push_back(trial->seconds);
  }
  score.par2 = par2_of(column, timeout);
  score.median_seconds = median(std::move(times)).value_or(forever);
  if (series < 0) return score;
  score.median_nodes = median(counts_of(column, &Stats::nodes));
  score.median_conflicts = median(counts_of(column, &Stats::conflicts));
  score.median_learned = median(counts_of(column, &Stats::learned));
  return score;
}

void add_shared_par2(Group& group, const std::vector<Column>& columns, double timeout) {
  std::vector<Column> shared(columns.size());
  for (std::size_t at = 0; at < group.subjects.size(); ++at) {
    if (!std::ranges::all_of(columns, [&](const Column& own) { return own[at]->was_run(); }))
      continue;
    ++group.shared_subjects;
    for (std::size_t place = 0; place < columns.size(); ++place)
      shared[place].push_back(columns[place][at]);
  }
  for (std::size_t place = 0; place < columns.size(); ++place)
    group.scores[place].shared_par2 = par2_of(shared[place], timeout);
}

Column virtual_best(const std::vector<Column>& columns, double timeout) {
  const auto merit = [&](const Trial* trial) {
    return trial->was_run() ? par2_of({trial}, timeout) : forever;
  };
  Column best = columns[0];
  for (const Column& column : columns)
    for (std::size_t at = 0; at < column.size(); ++at)
      if (merit(column[at]) < merit(best[at])) best[at] = column[at];
  return best;
}

// An engine that gave a wrong answer is never the best.
void rank(Group& group, const std::string& baseline) {
  group.ranking.resize(group.scores.size());
  std::iota(group.ranking.begin(), group.ranking.end(), 0);
  const auto merit = [&](int place) {
    const Score& score = group.scores[place];
    return std::pair(score.wrong > 0, score.shared_par2);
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

  for (int series = 0; series < std::ssize(names); ++series) {
    Column column = column_of(grid, group.subjects, series);
    Score score = score_of(names[series], series, column, timeout);
    if (score.attempted == 0) continue;
    group.scores.push_back(std::move(score));
    columns.push_back(std::move(column));
  }
  if (columns.empty()) return;
  add_shared_par2(group, columns, timeout);
  rank(group, results.experiment.baseline);
  if (columns.size() > 1)
    group.scores.push_back(score_of("virtual best", -1, virtual_best(columns, timeout), timeout));
}

void add_seed_spread(Group& group, const Results& results) {
  const Experiment& experiment = results.experiment;
  std::vector<double> totals(experiment.engines.size());
  std::vector<int> counts(experiment.engines.size());
  for (const Run& run : results.runs) {
    if (experiment.subjects[run.task.subject].family_or_kind() != group.family) continue;
    totals[run.task.engine] += penalised_seconds(run, experiment.conditions.timeout);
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
