#pragma once

#include <boost/math/distributions/normal.hpp>

#include "compare/report/report.hpp"
#include "tests/support/support.hpp"

// Simulated studies, whose truth is known.
namespace puzzlesat::test {

struct Simulated {
  std::string name;
  int seeds = 1;
  double factor = 1;
};

inline double uniform(Random& random) { return (random.below(1'000'000) + 0.5) / 1'000'000; }

inline double log_normal(Random& random, double sigma) {
  return std::exp(sigma * quantile(boost::math::normal(), uniform(random)));
}

// It has no runs yet. With several steps, it is a sweep of `signs` with `count` puzzles at each.
inline compare::Results study_of(const std::vector<Simulated>& engines, int count, int steps = 1) {
  compare::Results results;
  for (const Simulated& engine : engines)
    for (int seed = 1; seed <= engine.seeds; ++seed)
      results.experiment.engines.push_back(
          {.spec = {.name = "native", .seed = seed}, .series = engine.name});
  for (int step = 0; step < steps; ++step)
    for (int index = 1; index <= count; ++index)
      results.experiment.subjects.push_back({.name = fmt::format("p-signs{}-{}", step, index),
                                             .kind = "kind",
                                             .size = 1,
                                             .parameters = {{"signs", std::to_string(step)}}});
  return results;
}

inline compare::Run& add_run(compare::Results& results, int subject, int engine, double seconds) {
  const double limit = results.experiment.conditions.timeout;
  return results.runs.emplace_back(compare::Run{
      .task = {subject, engine},
      .status = seconds < limit ? compare::RunStatus::solved : compare::RunStatus::timeout,
      .seconds = std::min(seconds, limit),
      .cpu_seconds = std::min(seconds, limit)});
}

struct Scenario {
  int count;
  int steps = 1;
  double timeout = 2.5;  // A typical puzzle takes a second.
  double sigma = 1;      // Of the logarithm of an engine's luck on a puzzle.
  double stalls = 0;     // The chance that a run takes a thousand times as long.
};

// Puzzles differ in hardness, and a run's time is skewed. An engine has much the same luck on
// twins.
inline compare::Results simulate(const std::vector<Simulated>& engines, const Scenario& scenario,
                                 Random& random) {
  compare::Results results = study_of(engines, scenario.count, scenario.steps);
  results.experiment.conditions.timeout = scenario.timeout;
  for (int index = 0; index < scenario.count; ++index) {
    const double hardness = log_normal(random, 1);
    int entrant = 0;
    for (const Simulated& engine : engines)
      for (int seed = 0; seed < engine.seeds; ++seed, ++entrant) {
        const double luck =
            log_normal(random, scenario.sigma) * (random.chance(scenario.stalls) ? 1000 : 1);
        for (int step = 0; step < scenario.steps; ++step)
          add_run(results, step * scenario.count + index, entrant,
                  hardness * engine.factor * luck * (0.9 + 0.2 * uniform(random)));
      }
  }
  return results;
}

inline std::string conclusions(const compare::Results& results) {
  std::string text;
  for (const compare::Finding& finding : conclusions_of(compare::Analysis(results)))
    text += finding.text + ' ' + join(finding.details, " ") + '\n';
  return text;
}

// The first engine of a study against the second.
inline compare::Comparison first_against_second(compare::Results results) {
  results.experiment.baseline = results.series().at(1);
  return compare::Analysis(results).contests.all.at(0).pairs.at(0).comparison;
}

}  // namespace puzzlesat::test
