// The report's conclusions, on simulated studies whose truth is known.
#include <boost/math/distributions/normal.hpp>

#include "compare/report/report.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using compare::Results;
using compare::RunStatus;

struct Simulated {
  std::string name;
  int seeds = 1;
  double factor = 1;
};

double log_normal(Random& random, double sigma) {
  const double share = (random.below(1'000'000) + 0.5) / 1'000'000;
  return std::exp(sigma * quantile(boost::math::normal(), share));
}

Results study_of(const std::vector<Simulated>& engines, int puzzles, double timeout = 10) {
  Results results;
  results.experiment.conditions.timeout = timeout;
  for (const Simulated& engine : engines)
    for (int seed = 1; seed <= engine.seeds; ++seed)
      results.experiment.engines.push_back({.spec = {.seed = seed}, .series = engine.name});
  results.experiment.subjects.resize(puzzles, {"p", "kind", 1});
  return results;
}

void add_run(Results& results, int subject, int engine, double seconds) {
  const double limit = results.experiment.conditions.timeout;
  results.runs.push_back({.task = {subject, engine},
                          .status = seconds < limit ? RunStatus::solved : RunStatus::timeout,
                          .seconds = std::min(seconds, limit),
                          .cpu_seconds = std::min(seconds, limit)});
}

// Puzzles differ in hardness, and a run's time is skewed. About a quarter reach the limit.
Results simulate(const std::vector<Simulated>& engines, int puzzles, double sigma, Random& random) {
  Results results = study_of(engines, puzzles, 2.5);
  for (int subject = 0; subject < puzzles; ++subject) {
    const double hardness = log_normal(random, 1);
    int entrant = 0;
    for (const Simulated& engine : engines)
      for (int seed = 0; seed < engine.seeds; ++seed, ++entrant)
        add_run(results, subject, entrant, hardness * engine.factor * log_normal(random, sigma));
  }
  return results;
}

std::string conclusions(const Results& results) {
  std::string text;
  for (const compare::Finding& finding : conclusions_of(compare::Analysis(results)))
    text += finding.text + '\n';
  return text;
}

TEST(Conclusions, IdenticalEnginesDifferInAtMostOneStudyOfTwenty) {
  constexpr int studies = 300;
  Random random(1);
  for (const int count : {2, 5, 20})
    for (const bool has_unequal_seeds : {false, true}) {
      std::vector<Simulated> engines(count);
      for (int index = 0; index < count; ++index)
        engines[index] = {std::to_string(index), has_unequal_seeds ? 1 + index % 4 : 2};
      int false_findings = 0;
      for (int study = 0; study < studies; ++study)
        if (conclusions(simulate(engines, 60, 1, random))
                .find("no engine is significantly faster") == std::string::npos)
          ++false_findings;
      EXPECT_LE(false_findings, studies / 20) << count << ' ' << has_unequal_seeds;
    }
}

TEST(Conclusions, ATrueFactorOfTwoIsFound) {
  Random random(2);
  for (const int count : {2, 5, 20}) {
    std::vector<Simulated> engines(count);
    for (int index = 0; index < count; ++index)
      engines[index] = {std::to_string(index), 1 + index % 3, index == 1 ? 0.5 : 1};
    int found = 0;
    for (int study = 0; study < 40; ++study) {
      const std::string text = conclusions(simulate(engines, 60, 0.3, random));
      if (text.find("On kind, 1 is best") != std::string::npos) ++found;
      EXPECT_THAT(text, HasSubstr("adjusted by Holm's method"));
    }
    EXPECT_GE(found, 38) << count;
  }
}

TEST(Conclusions, TwoSeedsCountByTheirMiddleAndParTwoByAllRuns) {
  Results results = study_of({{"one", 1}, {"two", 2}}, 40);
  for (int subject = 0; subject < 40; ++subject) {
    add_run(results, subject, 0, 2);
    add_run(results, subject, 1, 1);
    add_run(results, subject, 2, subject == 0 ? 99 : 3);
  }
  const compare::Score two = compare::Analysis(results).groups[0].scores[1];
  EXPECT_DOUBLE_EQ(two.median_seconds, 2);
  EXPECT_DOUBLE_EQ(two.par2, (40 * 1 + 39 * 3 + 20) / 80.0);
  EXPECT_THAT(conclusions(results), HasSubstr("no engine is significantly faster"));
}

TEST(Conclusions, MoreRunsMakeNoEngineBest) {
  Results results = study_of({{"slow"}, {"fast"}}, 30);
  for (int subject = 0; subject < 30; ++subject) {
    add_run(results, subject, 0, 2);
    if (subject < 12) add_run(results, subject, 1, 1);
  }
  EXPECT_THAT(conclusions(results), HasSubstr("fast is best"));
  EXPECT_THAT(conclusions(results), HasSubstr("Only 12 of the 30 puzzles"));
  std::erase_if(results.runs, [](const compare::Run& run) {
    return run.task.engine == 0 && run.task.subject < 12;
  });
  EXPECT_THAT(conclusions(results), HasSubstr("no two engines ran the same puzzle"));
}

TEST(Conclusions, ATieAtTheTopNamesNoWinnerAndStillShowsTheLoser) {
  Random random(3);
  const std::string text = conclusions(simulate({{"a"}, {"b"}, {"c", 1, 5}}, 60, 0.2, random));
  EXPECT_THAT(text, Not(HasSubstr("is best")));
  EXPECT_THAT(text, HasSubstr("None is significantly faster than: a, b."));
  EXPECT_THAT(text, HasSubstr("c is significantly slower than"));
}

// `solvable` has the number for each step of 20 puzzles.
Results sweep_with(const std::vector<int>& solvable) {
  Results results = study_of({{"a"}}, 20 * static_cast<int>(solvable.size()));
  for (int subject = 0; subject < std::ssize(results.experiment.subjects); ++subject) {
    results.experiment.subjects[subject].parameters["signs"] = std::to_string(subject / 20);
    add_run(results, subject, 0, 1);
    if (subject % 20 >= solvable[subject / 20]) results.runs.back().status = RunStatus::unsolvable;
  }
  return results;
}

TEST(Conclusions, AShareThatWandersIsNoCrossing) {
  EXPECT_THAT(conclusions(sweep_with({11, 9, 12, 8, 10, 11, 9})), Not(HasSubstr("crosses")));
  EXPECT_THAT(conclusions(sweep_with({20, 19, 15, 5, 1, 0})),
              HasSubstr("crosses a half at signs = 2.5"));
}

TEST(Conclusions, ASweepsMedianRanksTimeoutsAboveTheRest) {
  Results results = sweep_with({20, 20});
  for (compare::Run& run : results.runs) {
    if (run.task.subject % 20 < 9)
      run.status = RunStatus::timeout;  // A killed solver prints no count.
    else
      run.stats.conflicts += run.task.subject % 20;
  }
  const compare::Analysis analysis(results);
  EXPECT_EQ(effort_at(analysis.sweeps.at(0).slices[0].steps[0], 0, analysis.grid, 10)
                .conflicts.value()
                .value,
            18.5);
}

TEST(Conclusions, ABusyMachineIsNamed) {
  Results results = sweep_with({20});
  EXPECT_THAT(conclusions(results), Not(HasSubstr("busy")));
  results.runs[3].cpu_seconds = 0.3;
  EXPECT_THAT(conclusions(results),
              HasSubstr("far above CPU time in 1 run of a. The machine was busy"));
}

}  // namespace
}  // namespace puzzlesat::test
