#include "compare/statistics/scores.hpp"

#include <map>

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

Column virtual_best(const std::vector<Score>& scores, double timeout) {
  const auto merit = [&](const Trial* trial) {
    return trial->was_run() ? par2_of({trial}, timeout) : forever;
  };
  Column best = scores[0].trials;
  for (const Score& score : scores)
    for (std::size_t at = 0; at < best.size(); ++at)
      if (merit(score.trials[at]) < merit(best[at])) best[at] = score.trials[at];
  return best;
}

// By PAR-2 on the subjects that all ran. An engine that gave a wrong answer is never the best.
void rank(Group& group, const Experiment& experiment, const RunGrid& grid) {
  std::vector<int> shared;
  for (const int subject : group.subjects) {
    const auto ran_it = [&](const Score& score) { return grid[subject][score.series].was_run(); };
    if (std::ranges::all_of(group.scores, ran_it)) shared.push_back(subject);
  }
  group.shared_subjects = static_cast<int>(shared.size());
  const auto merits = transformed(group.scores, [&](const Score& score) {
    const Column trials = column_of(grid, shared, score.series);
    return std::pair(score.wrong > 0, par2_of(trials, experiment.conditions.timeout));
  });
  group.ranking = numbers_below(merits.size());
  std::ranges::stable_sort(group.ranking, {}, [&](int place) { return merits[place]; });
  const auto chosen = std::ranges::find(group.scores, experiment.baseline, &Score::engine);
  group.baseline = chosen != group.scores.end() ? static_cast<int>(chosen - group.scores.begin())
                                                : group.ranking[0];
}

void add_scores(Group& group, const Experiment& experiment, const std::vector<std::string>& names,
                const RunGrid& grid) {
  const double timeout = experiment.conditions.timeout;
  std::vector<Score>& scores = group.scores;
  for (int series = 0; series < std::ssize(names); ++series) {
    Score score = score_of(names[series], series, column_of(grid, group.subjects, series), timeout);
    if (score.attempted > 0) scores.push_back(std::move(score));
  }
  if (!scores.empty()) rank(group, experiment, grid);
  if (scores.size() > 1)
    scores.push_back(score_of("virtual best", -1, virtual_best(scores, timeout), timeout));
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
    add_scores(groups.back(), results.experiment, names, grid);
    if (!key.second) add_seed_spread(groups.back(), results);
  }
  return groups;
}

}  // namespace puzzlesat::compare
