#include "compare/statistics/contests.hpp"
#include "compare/statistics/twins.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using compare::RunStatus;

// The mean is 1.5, its standard error is sqrt(5 / 12), and tables give t = 3.1824 for 95% at three
// degrees of freedom, and 5.8409 for 99%.
TEST(Statistics, TheRatioHasStudentsInterval) {
  const double error = std::sqrt(5.0 / 12);
  const compare::Ratio ratio = compare::geometric_mean({0, 1, 2, 3}, 1);
  EXPECT_NEAR(std::log(ratio.value), 1.5, 1e-9);
  EXPECT_NEAR(std::log(ratio.low.value()), 1.5 - 3.1824 * error, 1e-3);
  EXPECT_NEAR(std::log(ratio.high.value()), 1.5 + 3.1824 * error, 1e-3);
  const double shift = 5.8409 * error - 1.5;
  const compare::Ratio of_five =
      compare::geometric_mean({shift, shift + 1, shift + 2, shift + 3}, 5);
  EXPECT_NEAR(of_five.low.value(), 1, 1e-3);
  EXPECT_NEAR(of_five.p.value(), 0.05, 1e-4);
  EXPECT_FALSE(compare::geometric_mean({3, 3, 3}, 1).low);
}

// Ten heads in a row have a two-sided p of 0.002.
TEST(Statistics, StandInsAloneWeighAsInASignTest) {
  EXPECT_NEAR(compare::geometric_mean(std::vector(10, 7.0), 1, 7).p.value(), 0.002, 0.0005);
}

// Cohen's tables give 34 pairs for an effect of half a standard deviation, and 199 for a fifth.
TEST(Statistics, TheNumberNeededIsThatOfThePowerTables) {
  EXPECT_EQ(compare::observations_to_find(0.5, 1, 1), 34);
  EXPECT_EQ(compare::observations_to_find(0.2, 1, 1), 199);
}

TEST(Statistics, TheSignTestCountsOneTail) {
  EXPECT_NEAR(compare::sign_test(9, 1), (1 + 10) / 1024.0, 1e-12);
  EXPECT_EQ(compare::sign_test(0, 5), 1);
}

TEST(Statistics, TwinsShareTheirSeedAndIndex) {
  const std::vector<compare::Subject> subjects{
      {"cnf-size50-ratio4-1", "cnf", 50, "a", "f", {{"ratio", "4"}}},
      {"cnf-size60-ratio5-1", "cnf", 60, "b", "f", {{"ratio", "5"}}},
      {"cnf-size50-ratio4-2", "cnf", 50, "c", "f", {{"ratio", "4"}}},
      {"cnf-size50-seed2-1", "cnf", 50, "d", "f", {{"seed", "2"}}},
      {"cnf-size50-ratio4-1 (2)", "cnf", 50, "e", "other family", {{"ratio", "4"}}},
      {"low/50-1-1.cnf", "cnf", 50, "f"},
      {"high/50-1-1.cnf.xz", "cnf", 50, "g"},
      {"high/50-1-2.cnf", "cnf", 50, "h"},
      {"mine-1", "cnf", 50, "i"},
      {"yours-1", "cnf", 50, "j"},
      {"a copy", "cnf", 50, "j"}};
  EXPECT_THAT(compare::twin_sets_of(subjects),
              testing::ElementsAre(0, 0, 2, 3, 4, 5, 5, 7, 8, 9, 9));
}

// Of ten values, fewer than two lie on one side of the median in 2.1% of samples, and fewer than
// three in 11%.
TEST(Statistics, TheMediansIntervalLiesBetweenOrderStatistics) {
  const auto [median, low, high] = compare::median_with_interval({10, 9, 8, 7, 6, 5, 4, 3, 2, 1});
  EXPECT_EQ(std::tuple(median, low, high), std::tuple(5.5, 2, 9));
  EXPECT_FALSE(compare::median_with_interval({1, 2, 3, 4, 5}).low);
}

// With no success in n trials, Wilson's upper end is z² / (n + z²).
TEST(Statistics, AShareHasWilsonsIntervalWidenedByTheUndecided) {
  EXPECT_NEAR(compare::share_with_interval(0, 20, 0, 20).high.value(), 3.8415 / 23.8415, 1e-4);
  EXPECT_NEAR(compare::share_with_interval(0, 60, 0, 20).high.value(), 3.8415 / 23.8415, 1e-4);
  const auto [share, low, high] = compare::share_with_interval(5, 0, 5, 10);
  EXPECT_EQ(share, 1);
  EXPECT_NEAR(low.value(), 0.2366, 1e-4);
  EXPECT_EQ(compare::crossings({{0, 1}, {2, 0.75}, {4, 0.25}}, 0.5), std::vector{3.0});
  EXPECT_TRUE(compare::crossings({{0, 1}, {2, 0.75}}, 0.5).empty());
}

TEST(Statistics, FailedRunsArePenalisedInScoresAndInRatios) {
  compare::Results results;
  results.experiment = {.engines = {{.series = "a"}, {.series = "b"}},
                        .subjects = {{"p", "kind", 1}, {"q", "kind", 1}, {"r", "kind", 1}}};
  const auto add = [&](int subject, int engine, RunStatus status, double seconds) {
    results.runs.push_back({.task = {subject, engine}, .status = status, .seconds = seconds});
  };
  add(0, 0, RunStatus::solved, 1);
  add(0, 1, RunStatus::solved, 4);
  add(1, 0, RunStatus::unsolvable, 2);
  add(1, 1, RunStatus::crashed, 0.001);
  add(2, 0, RunStatus::timeout, 10);
  add(2, 1, RunStatus::solved, 3);
  const compare::RunGrid grid = trials_of(results);
  const std::vector<compare::Group> groups = score_groups(results, grid);
  const std::vector<compare::Score>& scores = groups[0].scores;
  ASSERT_EQ(scores.size(), 3);
  EXPECT_DOUBLE_EQ(scores[0].par2, 23.0 / 3);
  EXPECT_DOUBLE_EQ(scores[1].par2, 27.0 / 3);
  EXPECT_DOUBLE_EQ(scores[1].median_seconds, 4);
  EXPECT_FALSE(scores[1].median_nodes);
  EXPECT_EQ(scores[2].engine, "virtual best");
  EXPECT_DOUBLE_EQ(scores[2].par2, 2);
  const compare::Contest::Pair pair = contests_of(results.experiment, groups).all.at(0).pairs.at(0);
  EXPECT_EQ(std::pair(pair.engine, pair.baseline), std::pair(1, 0));
  EXPECT_NEAR(pair.comparison.ratio.value().value, std::cbrt(4.0 / 1 * 20 / 2 * 3 / 20), 1e-9);
  EXPECT_THAT(pair.comparison.wins, testing::ElementsAre(1, 2));
}

}  // namespace
}  // namespace puzzlesat::test
