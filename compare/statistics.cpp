#include "compare/statistics.hpp"

#include <boost/math/distributions/students_t.hpp>
#include <map>

namespace puzzlesat::compare {
namespace {

using Column = std::vector<const Run*>;  // One engine's runs on the subjects of a group.

double time_or_forever(const Run* run) {
  return run != nullptr && run->is_decided() ? run->seconds : forever;
}
bool is_faster(const Run* a, const Run* b) { return time_or_forever(a) < time_or_forever(b); }

Score score_of(std::string engine, const Column& column, double timeout) {
  Score score{std::move(engine)};
  std::vector<double> times;
  std::vector<double> nodes;
  for (const Run* run : column) {
    if (run == nullptr) continue;
    ++score.attempted;
    score.solved += run->status == RunStatus::solved ? 1 : 0;
    score.unsolvable += run->status == RunStatus::unsolvable ? 1 : 0;
    score.wrong += run->status == RunStatus::wrong ? 1 : 0;
    score.par2 += run->is_decided() ? run->seconds : 2 * timeout;
    times.push_back(time_or_forever(run));
    if (run->is_decided()) nodes.push_back(static_cast<double>(run->stats.nodes));
  }
  score.par2 /= std::max(score.attempted, 1);
  score.median_seconds = median(std::move(times));
  score.median_nodes = median(std::move(nodes));
  return score;
}

std::optional<Ratio> ratio_to(const Column& column, const Column& leader) {
  constexpr double clock_tick = 1e-9;
  std::vector<double> ratios;
  for (std::size_t at = 0; at < column.size(); ++at)
    if (time_or_forever(column[at]) != forever && time_or_forever(leader[at]) != forever)
      ratios.push_back(std::max(column[at]->seconds, clock_tick) /
                       std::max(leader[at]->seconds, clock_tick));
  return ratios.empty() ? std::nullopt : std::optional(summarise_ratios(ratios));
}

void add_scores(Group& group, const Experiment& experiment, const RunGrid& grid) {
  std::vector<Column> columns;
  Column best(group.subjects.size());
  for (std::size_t engine = 0; engine < experiment.engines.size(); ++engine) {
    Column column;
    for (const int subject : group.subjects) column.push_back(grid[subject][engine]);
    const Score score = score_of(experiment.engines[engine], column, experiment.conditions.timeout);
    if (score.attempted == 0) continue;
    for (std::size_t at = 0; at < column.size(); ++at)
      if (best[at] == nullptr || is_faster(column[at], best[at])) best[at] = column[at];
    group.scores.push_back(score);
    columns.push_back(std::move(column));
  }
  if (columns.empty()) return;
  const auto leader =
      std::min_element(group.scores.begin(), group.scores.end(),
                       [](const Score& a, const Score& b) {
                         return std::pair(-a.attempted, a.par2) < std::pair(-b.attempted, b.par2);
                       }) -
      group.scores.begin();
  group.scores[leader].is_leader = true;
  if (columns.size() > 1) {
    group.scores.push_back(score_of("virtual best", best, experiment.conditions.timeout));
    columns.push_back(std::move(best));
  }
  for (std::size_t at = 0; at < columns.size(); ++at)
    group.scores[at].ratio = ratio_to(columns[at], columns[leader]);
}

}  // namespace

double median(std::vector<double> values) {
  if (values.empty()) return 0;
  std::sort(values.begin(), values.end());
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

Ratio summarise_ratios(const std::vector<double>& ratios) {
  const auto count = static_cast<double>(ratios.size());
  double mean = 0;
  for (const double ratio : ratios) mean += std::log(ratio) / count;
  if (ratios.size() < 2) return {std::exp(mean)};
  double variance = 0;
  for (const double ratio : ratios) variance += std::pow(std::log(ratio) - mean, 2) / (count - 1);
  const double margin =
      quantile(boost::math::students_t(count - 1), 0.975) * std::sqrt(variance / count);
  return {std::exp(mean), std::exp(mean - margin), std::exp(mean + margin)};
}

RunGrid typical_runs(const Results& results) {
  RunGrid grid(results.experiment.subjects.size(), Column(results.experiment.engines.size()));
  Column repeats;
  for (auto run = results.runs.begin(); run != results.runs.end(); repeats.clear()) {
    const Task task = run->task;
    for (; run != results.runs.end() && run->task.subject == task.subject &&
           run->task.engine == task.engine;
         ++run)
      repeats.push_back(&*run);
    std::stable_sort(repeats.begin(), repeats.end(), is_faster);
    const auto wrong = std::find_if(repeats.begin(), repeats.end(), [](const Run* repeat) {
      return repeat->status == RunStatus::wrong;
    });
    grid[task.subject][task.engine] = wrong != repeats.end() ? *wrong : repeats[repeats.size() / 2];
  }
  return grid;
}

std::vector<Group> score_groups(const Results& results, const RunGrid& grid) {
  std::map<std::pair<std::string, std::optional<int>>, std::vector<int>> members;
  for (int index = 0; index < std::ssize(grid); ++index) {
    const Subject& subject = results.experiment.subjects[index];
    members[{subject.kind, std::nullopt}].push_back(index);
    members[{subject.kind, subject.size}].push_back(index);
  }
  std::vector<Group> groups;
  for (auto& [key, subjects] : members) {
    groups.push_back({key.first, key.second, std::move(subjects)});
    add_scores(groups.back(), results.experiment, grid);
  }
  return groups;
}

}  // namespace puzzlesat::compare
