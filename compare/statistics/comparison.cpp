#include "compare/statistics/comparison.hpp"

namespace puzzlesat::compare {
namespace {

// Engines are the same if their ratio is surely between these.
constexpr double least_same = 0.9;
constexpr double most_same = 1.1;

// Fills in the plain counts. For each set of twins, it returns how many more the engine decided.
std::map<int, int> tally(Comparison& comparison, const Column& engine, const Column& baseline,
                         double timeout) {
  std::map<int, int> leads;
  std::array<Column, 2> shared;
  for (std::size_t place = 0; place < engine.size(); ++place) {
    if (!engine[place]->was_run() || !baseline[place]->was_run()) continue;
    shared[0].push_back(engine[place]);
    shared[1].push_back(baseline[place]);
    // With unequal numbers of runs, only the share decided treats both sides alike.
    const auto decided_runs = [](const Trial* trial) {
      return std::ranges::count_if(trial->runs, &Run::is_decided);
    };
    leads[engine[place]->twin_set] +=
        static_cast<int>(decided_runs(engine[place]) * std::ssize(baseline[place]->runs) -
                         decided_runs(baseline[place]) * std::ssize(engine[place]->runs));
  }
  comparison.puzzles = static_cast<int>(shared[0].size());
  comparison.twin_sets = static_cast<int>(leads.size());
  for (const int side : {0, 1}) {
    comparison.decided[side] =
        static_cast<int>(std::ranges::count_if(shared[side], &Trial::is_decided));
    comparison.par2[side] = par2_of(shared[side], timeout);
  }
  return leads;
}

// The ratio is that of a typical puzzle. A few long runs or timeouts can tell the other way.
bool is_contradicted(const Comparison& comparison, const std::map<int, int>& leads,
                     const Rules& rules) {
  const Verdict verdict = comparison.verdict;
  if (verdict == Verdict::better && comparison.par2[0] > comparison.par2[1]) return true;
  if (verdict == Verdict::worse && comparison.par2[0] < comparison.par2[1]) return true;
  const auto ahead = std::ranges::count_if(leads, [](const auto& set) { return set.second > 0; });
  const auto behind = std::ranges::count_if(leads, [](const auto& set) { return set.second < 0; });
  const double each_side =
      significance_level * share_for_timeouts / static_cast<double>(2 * rules.comparisons);
  const auto [own, its] = comparison.decided;
  return (verdict != Verdict::better && own > its && sign_test(ahead, behind) < each_side) ||
         (verdict != Verdict::worse && own < its && sign_test(behind, ahead) < each_side);
}

// More puzzles end in whichever is the easier to show: that the ratio is not 1, or is near it.
double puzzles_needed(const Comparison& comparison, const Ratio& ratio, double tests) {
  const double logarithm = std::log(ratio.value);
  const double to_edge =
      std::min(logarithm - std::log(least_same), std::log(most_same) - logarithm);
  double observations = std::max(ratio.observations + 1, fewest_observations);
  if (ratio.deviation)
    observations = std::max(
        observations,
        observations_to_find(std::max(std::abs(logarithm), to_edge), *ratio.deviation, tests));
  return std::ceil(observations * comparison.twin_sets / ratio.observations);
}

}  // namespace

Verdict verdict_of(const Ratio& ratio) {
  if (!ratio.low || !ratio.high) return Verdict::unclear;
  if (*ratio.low >= least_same && *ratio.high <= most_same) return Verdict::same;
  if (*ratio.high < 1) return Verdict::better;
  return *ratio.low > 1 ? Verdict::worse : Verdict::unclear;
}

Comparison compare_engines(const Column& engine, const Column& baseline, const Metric& metric,
                           const std::vector<Axis>& axes, const Rules& rules) {
  Comparison comparison;
  const std::map<int, int> leads = tally(comparison, engine, baseline, rules.timeout);
  const LogRatios logs(engine, baseline, metric, rules.timeout);
  for (const LogRatios::Entry& entry : logs.entries())
    if (entry.logarithm != 0) ++comparison.wins[entry.logarithm < 0 ? 0 : 1];
  comparison.left_out = comparison.puzzles - static_cast<int>(logs.entries().size());
  const std::optional<Ratio> ratio = logs.ratio(rules.tests());
  if (!ratio) return comparison;

  comparison.ratio = ratio;
  comparison.verdict = verdict_of(*ratio);
  comparison.crossover = find_crossover(logs, axes, rules.tests());
  if (comparison.crossover || (metric.is_wall_time() && is_contradicted(comparison, leads, rules)))
    comparison.verdict = Verdict::mixed;
  if (comparison.verdict == Verdict::unclear)
    comparison.needed = puzzles_needed(comparison, *ratio, rules.tests());
  return comparison;
}

}  // namespace puzzlesat::compare
