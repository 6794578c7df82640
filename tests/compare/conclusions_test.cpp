// The report's conclusions on studies that are made up to show one thing each.
#include "tests/compare/simulation.hpp"

namespace puzzlesat::test {
namespace {

using compare::Results;
using compare::RunStatus;
using compare::Verdict;
using testing::ElementsAre;

// Engine a takes seconds_of(puzzle), and b takes 10 ms on each, give or take a little.
Results beside_a_steady_one(int puzzles, const std::function<double(int)>& seconds_of) {
  Results results = study_of({{"a"}, {"b"}}, puzzles);
  for (int subject = 0; subject < puzzles; ++subject) {
    add_run(results, subject, 0, seconds_of(subject));
    add_run(results, subject, 1, 0.01 * (subject % 2 == 0 ? 0.98 : 1.02));
  }
  return results;
}

TEST(Conclusions, FivePuzzlesShowAFactorOfThirty) {
  const Results results = beside_a_steady_one(5, [](int at) { return 0.284 + 0.008 * at; });
  EXPECT_EQ(first_against_second(results).verdict, Verdict::worse);
  EXPECT_THAT(conclusions(results),
              HasSubstr("On kind, b is 30.1 times as fast as a (95% interval"));
}

TEST(Conclusions, TimeoutsCount) {
  const auto with_16_timeouts = [](int puzzles, double otherwise) {
    return beside_a_steady_one(puzzles, [=](int at) { return at < 16 ? forever : otherwise; });
  };
  EXPECT_EQ(first_against_second(with_16_timeouts(200, 0.01)).verdict, Verdict::worse);
  const compare::Comparison few = first_against_second(with_16_timeouts(40, 0.003));
  EXPECT_EQ(few.verdict, Verdict::worse);
  EXPECT_GT(few.ratio.value().low, 1);
  EXPECT_THAT(few.decided, ElementsAre(24, 40));
  EXPECT_THAT(conclusions(with_16_timeouts(100, 0.003)),
              HasSubstr("but b decides significantly more puzzles. Of 100 puzzles, a decided 84"));
  EXPECT_THAT(conclusions(with_16_timeouts(400, 0.003)), HasSubstr("but b has the lower PAR-2"));
  EXPECT_THAT(conclusions(with_16_timeouts(16, 0)), HasSubstr("On kind, b is ahead of a. Of 16"));
}

TEST(Conclusions, EnginesThatDecideNothingAreNotTheSame) {
  Results results = study_of({{"a"}, {"b"}}, 20);
  for (int run = 0; run < 40; ++run) add_run(results, run / 2, run % 2, forever);
  EXPECT_EQ(first_against_second(results).verdict, Verdict::unclear);
  EXPECT_FALSE(first_against_second(results).ratio);
}

TEST(Conclusions, TheSameIsToldFromTooFewToTell) {
  EXPECT_THAT(conclusions(beside_a_steady_one(20, [](int) { return 0.0103; })),
              HasSubstr("a and b are the same to within a tenth"));
  const Results noisy = beside_a_steady_one(6, [](int at) { return at < 4 ? 0.04 : 0.005; });
  EXPECT_THAT(conclusions(noisy), HasSubstr("6 puzzles are too few to tell a from b"));
  EXPECT_THAT(conclusions(noisy), HasSubstr("It takes about 26 puzzles"));
  EXPECT_THAT(conclusions(beside_a_steady_one(1, [](int) { return 1; })),
              HasSubstr("It takes at least 4 puzzles"));
}

TEST(Conclusions, TwinsCountOnce) {
  Results results = study_of({{"a"}, {"b"}}, 3, 11);
  for (int run = 0; run < 66; ++run) add_run(results, run / 2, run % 2, 1 + run % 2);
  EXPECT_THAT(conclusions(results), HasSubstr("33 puzzles, in 3 sets of twins, are too few"));
  EXPECT_THAT(conclusions(results), HasSubstr("a count of about 7 at each step"));
}

TEST(Conclusions, ACrossoverIsNamedWithItsPlace) {
  Results results = beside_a_steady_one(60, [](int at) {
    const int group = at / 10;
    return 0.01 * std::exp(group - 1.5);
  });
  for (int subject = 0; subject < 60; ++subject)
    results.experiment.subjects[subject].size = 4 + subject / 10;
  const compare::Comparison comparison = first_against_second(results);
  EXPECT_EQ(comparison.verdict, Verdict::mixed);
  EXPECT_NEAR(comparison.crossover.value().at.value(), 5.5, 0.01);
  EXPECT_THAT(conclusions(results), HasSubstr("At size 4 to 5, a is 2.72 times as fast as b"));
  EXPECT_THAT(conclusions(results), HasSubstr("At size 6 to 9, b is 7.39 times as fast as a"));
}

TEST(Conclusions, AUsersEncoderIsJudgedByTheSolversTimeFirst) {
  Results results = beside_a_steady_one(20, [](int) { return 0.063; });
  results.experiment.engines[0].spec = {"sat", "program:python3 encoder.py"};
  for (compare::Run& run : results.runs)
    run.stats.solve_seconds += run.task.engine == 0 ? 1e-3 : 6e-3;
  EXPECT_THAT(conclusions(results),
              testing::StartsWith(
                  "On kind, by solve_seconds, a needs less solver time than b, by a factor of 6 "));
  EXPECT_THAT(conclusions(results), HasSubstr("counted, b is 6.3 times as fast as a"));
  results.experiment.measure = "seconds";
  EXPECT_THAT(conclusions(results), Not(HasSubstr("solver time")));
}

// Engine a has a third of b's nodes on all but one puzzle.
Results with_nodes(const std::function<double(int)>& seconds_of) {
  Results results = beside_a_steady_one(30, seconds_of);
  results.experiment.engines[0].spec = {"program:json:python3 heuristic.py"};
  for (compare::Run& run : results.runs)
    if (run.is_decided())
      run.stats.nodes += run.task.engine == 1 ? 299 : run.task.subject > 0 ? 99 : 399;
  return results;
}

TEST(Conclusions, AUsersHeuristicIsJudgedByItsNodesFirst) {
  EXPECT_THAT(
      conclusions(with_nodes([](int) { return 2.77; })),
      testing::StartsWith("On kind, by nodes, a needs fewer nodes than b, by a factor of 2.86"));
}

TEST(Conclusions, GivingUpSavesNoNodes) {
  const Results results = with_nodes([](int at) { return at < 5 ? 1 : forever; });
  EXPECT_GT(first_against_second(results).ratio.value().value, 1);
}

// It makes the very search of its rival, and is too slow for the larger ones.
TEST(Conclusions, ASlowLanguageCostsNoNodes) {
  Results results = beside_a_steady_one(30, [](int at) { return at < 15 ? 1 : forever; });
  results.experiment.measure = "nodes";
  for (compare::Run& run : results.runs)
    if (run.is_decided()) run.stats.nodes += 100 * run.task.subject;
  EXPECT_DOUBLE_EQ(first_against_second(results).ratio.value().value, 1);
}

TEST(Conclusions, ASlowEncodersTimeIsNotTheSolvers) {
  Results results = beside_a_steady_one(20, [](int at) { return at < 8 ? 1 : forever; });
  results.experiment.measure = "solve_seconds";
  for (compare::Run& run : results.runs) {
    run.stats.encode_seconds += run.seconds;
    if (run.is_decided()) run.stats.solve_seconds += run.task.engine == 0 ? 1e-3 : 6e-3;
  }
  EXPECT_THAT(conclusions(results),
              HasSubstr("a needs less solver time than b, by a factor of 6 "));
  EXPECT_THAT(conclusions(results), HasSubstr("The ratio leaves out 12 puzzles"));
}

TEST(Conclusions, AFewEqualCountsProveNothing) {
  for (const auto& [puzzles, verdict] : {std::pair(4, Verdict::unclear), {8, Verdict::same}}) {
    Results results = beside_a_steady_one(puzzles, [](int) { return 1; });
    results.experiment.measure = "backtracks";
    for (compare::Run& run : results.runs) run.stats.backtracks.start();
    EXPECT_EQ(first_against_second(results).verdict, verdict);
  }
}

TEST(Conclusions, TwoSeedsCountByTheirMiddleAndParTwoByAllRuns) {
  Results results = study_of({{"one", 1}, {"two", 2}}, 40);
  for (int subject = 0; subject < 40; ++subject) {
    add_run(results, subject, 0, 2);
    add_run(results, subject, 1, 1);
    add_run(results, subject, 2, subject == 0 ? 99 : 3);
  }
  const compare::Analysis analysis(results);
  const compare::Score& two = analysis.groups[0].scores[1];
  EXPECT_DOUBLE_EQ(two.median_seconds, 2);
  EXPECT_DOUBLE_EQ(two.par2, (40 * 1 + 39 * 3 + 20) / 80.0);
  EXPECT_EQ(first_against_second(results).verdict, Verdict::mixed);
}

TEST(Conclusions, MoreRunsMakeNoEngineBest) {
  Results results = study_of({{"slow"}, {"fast"}}, 30);
  for (int subject = 0; subject < 30; ++subject) {
    add_run(results, subject, 0, 2);
    if (subject < 12) add_run(results, subject, 1, 1);
  }
  EXPECT_THAT(conclusions(results), HasSubstr("fast is 2 times as fast as slow"));
  EXPECT_THAT(conclusions(results), HasSubstr("Not every engine ran all 30 puzzles"));
  std::erase_if(results.runs, [](const compare::Run& run) {
    return run.task.engine == 0 && run.task.subject < 12;
  });
  EXPECT_THAT(conclusions(results), HasSubstr("no two engines ran the same puzzle"));
}

TEST(Conclusions, ATieAtTheTopNamesNoWinnerAndStillShowsTheLoser) {
  Random random(3);
  const std::string text =
      conclusions(simulate({{"a"}, {"b"}, {"c", 1, 5}}, {.count = 60, .sigma = 0.2}, random));
  EXPECT_THAT(text, HasSubstr("no engine is clearly ahead of all the others"));
  EXPECT_THAT(text, HasSubstr("times as fast as c"));
}

// `solvable` has the number for each step of 20 puzzles.
Results sweep_with(const std::vector<int>& solvable) {
  Results results = study_of({{"a"}}, 20, static_cast<int>(solvable.size()));
  for (int subject = 0; subject < std::ssize(results.experiment.subjects); ++subject) {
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
  EXPECT_EQ(
      effort_at(analysis.sweeps.at(0).slices[0].steps[0], 0, analysis.grid).conflicts.value().value,
      18.5);
}

TEST(Conclusions, ASweepGivesNoTimeForRunsThatDidNotFinish) {
  Results results = sweep_with({20, 20});
  for (compare::Run& run : results.runs) run.status = RunStatus::timeout;
  const compare::Analysis analysis(results);
  const Table table = effort_table(analysis, analysis.sweeps.at(0));
  EXPECT_THAT(table.to_csv(),
              HasSubstr("\na,0,20,0,over limit,over limit,over limit,over limit\n"));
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
