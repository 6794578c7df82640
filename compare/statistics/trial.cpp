#include "compare/statistics/trial.hpp"

#include <cmath>

namespace puzzlesat::compare {
namespace {

using Times = std::vector<double>;

double time_of(const Run* run) {
  constexpr double clock_tick = 1e-9;
  return run->is_decided() ? std::max(run->seconds, clock_tick) : forever;
}

std::size_t fewest_repeats(const Trial& trial) {
  return std::ranges::min(trial.by_seed, {}, &std::vector<const Run*>::size).size();
}

// For each seed, the median of its first so many repeats.
Times times_by_seed(const Trial& trial, std::size_t repeats) {
  Times medians;
  for (const std::vector<const Run*>& runs : trial.by_seed) {
    Times times(repeats);
    std::transform(runs.begin(), runs.begin() + repeats, times.begin(), time_of);
    medians.push_back(trial.typical->status == RunStatus::wrong ? forever : median(times).value());
  }
  return medians;
}

double mean_logarithm(const Times& times) {
  double sum = 0;
  for (const double time : times) sum += std::log(time);
  return sum / static_cast<double>(times.size());
}

// The two sides' times, chosen so that identical engines are equally likely to win. Where the limit
// cuts times off, more seeds would mean more chances, so both sides then get equally many. Which
// those are goes round with the puzzle's `place`.
std::array<Times, 2> fair_times(const Trial& first, const Trial& other, std::size_t place) {
  const std::size_t repeats = std::min(fewest_repeats(first), fewest_repeats(other));
  std::array sides{times_by_seed(first, repeats), times_by_seed(other, repeats)};
  if (std::isfinite(mean_logarithm(sides[0]) + mean_logarithm(sides[1]))) return sides;
  const std::size_t seeds = std::min(sides[0].size(), sides[1].size());
  for (Times& times : sides) {
    std::rotate(times.begin(), times.begin() + place % times.size(), times.end());
    times.resize(seeds);
  }
  return sides;
}

// Of all pairs of a time from each side, how many more the first wins than it loses.
int margin_of(const Times& first, const Times& other) {
  int margin = 0;
  for (const double own : first)
    for (const double its : other)
      margin += static_cast<int>(own < its) - static_cast<int>(own > its);
  return margin;
}

void sum_up(Trial& trial) {
  std::ranges::stable_sort(trial.runs, {}, time_of);
  const auto wrong = std::ranges::find(trial.runs, RunStatus::wrong, &Run::status);
  trial.typical = wrong != trial.runs.end() ? *wrong : trial.runs[trial.runs.size() / 2];
  Times times(trial.runs.size());
  std::ranges::transform(trial.runs, times.begin(), time_of);
  if (wrong == trial.runs.end()) trial.seconds = median(times).value();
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

std::vector<double> counts_of(const std::vector<const Trial*>& trials, Count Stats::*count) {
  std::vector<double> counts;
  for (const Trial* trial : trials)
    if (const auto own = trial->median_of(count)) counts.push_back(*own);
  const auto has_it = [&](const Trial* trial) {
    return std::ranges::any_of(
        trial->runs, [&](const Run* run) { return (run->stats.*count).value().has_value(); });
  };
  return std::ranges::any_of(trials, has_it) ? counts : std::vector<double>();
}

RunGrid trials_of(const Results& results) {
  const std::vector<int> series_of = results.series_of_engines();
  RunGrid grid(results.experiment.subjects.size(), std::vector<Trial>(results.series().size()));
  for (const Run& run : results.runs) {
    Trial& trial = grid[run.task.subject][series_of[run.task.engine]];
    if (trial.runs.empty() || trial.runs.back()->task.engine != run.task.engine)
      trial.by_seed.emplace_back();
    trial.by_seed.back().push_back(&run);
    trial.runs.push_back(&run);
  }
  for (std::vector<Trial>& trials : grid)
    for (Trial& trial : trials)
      if (!trial.runs.empty()) sum_up(trial);
  return grid;
}

Duel duel_of(const std::vector<const Trial*>& first, const std::vector<const Trial*>& other) {
  Duel duel;
  std::vector<double> ratios;
  std::vector<double> node_ratios;
  for (std::size_t place = 0; place < first.size(); ++place) {
    if (!first[place]->was_run() || !other[place]->was_run()) continue;
    const auto [own, its] = fair_times(*first[place], *other[place], place);
    const int margin = margin_of(own, its);
    int& tally = margin > 0 ? duel.wins : margin < 0 ? duel.losses : duel.ties;
    ++tally;
    const double logarithm = mean_logarithm(own) - mean_logarithm(its);
    if (std::isfinite(logarithm)) ratios.push_back(std::exp(logarithm));
    const double own_nodes = first[place]->median_of(&Stats::nodes).value_or(forever);
    const double its_nodes = other[place]->median_of(&Stats::nodes).value_or(forever);
    if (std::isfinite(logarithm + own_nodes + its_nodes))
      node_ratios.push_back((own_nodes + 1) / (its_nodes + 1));
  }
  if (!ratios.empty()) duel.ratio = summarise_ratios(ratios);
  if (!node_ratios.empty()) duel.node_ratio = summarise_ratios(node_ratios);
  duel.p = sign_test(duel.wins, duel.losses);
  return duel;
}

}  // namespace puzzlesat::compare
