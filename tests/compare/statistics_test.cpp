#include "compare/statistics/scores.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using compare::RunStatus;

// The logarithms to base 2 are 0, 1 and 2, and t is 4.3027 at two degrees of freedom.
TEST(Statistics, TheRatioHasStudentsInterval) {
  const auto [mean, low, high] = compare::summarise_ratios({1, 2, 4});
  EXPECT_NEAR(mean, 2, 1e-9);
  EXPECT_NEAR(std::log2(low.value()), 1 - 4.3027 / std::sqrt(3), 1e-3);
  EXPECT_NEAR(std::log2(high.value()), 1 + 4.3027 / std::sqrt(3), 1e-3);
  EXPECT_FALSE(compare::summarise_ratios({3}).low);
}

TEST(Statistics, TheSignTestCountsBothTails) {
  EXPECT_NEAR(compare::sign_test(9, 1), 2 * (1 + 10) / 1024.0, 1e-12);
  EXPECT_EQ(compare::sign_test(5, 5), 1);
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
  EXPECT_NEAR(compare::share_with_interval(0, 20, 0).high.value(), 3.8415 / 23.8415, 1e-4);
  const auto [share, low, high] = compare::share_with_interval(5, 0, 5);
  EXPECT_EQ(share, 1);
  EXPECT_NEAR(low.value(), 0.2366, 1e-4);
  EXPECT_EQ(compare::crossings({{0, 1}, {2, 0.75}, {4, 0.25}}, 0.5), std::vector{3.0});
  EXPECT_TRUE(compare::crossings({{0, 1}, {2, 0.75}}, 0.5).empty());
}

TEST(Statistics, FailedRunsArePenalisedAndKeptOutOfRatios) {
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
  const auto scores = score_groups(results, grid)[0].scores;
  ASSERT_EQ(scores.size(), 3);
  EXPECT_DOUBLE_EQ(scores[0].par2, 23.0 / 3);
  EXPECT_DOUBLE_EQ(scores[1].par2, 27.0 / 3);
  EXPECT_DOUBLE_EQ(scores[1].median_seconds, 4);
  EXPECT_NEAR(scores[1].ratio.value().value, 4, 1e-9);
  EXPECT_FALSE(scores[1].median_nodes);
  EXPECT_EQ(scores[2].engine, "virtual best");
  EXPECT_DOUBLE_EQ(scores[2].par2, 2);
  const compare::Duel duel = score_groups(results, grid)[0].duels.at({0, 1});
  EXPECT_EQ(std::pair(duel.wins, duel.losses), std::pair(2, 1));
  results.experiment.baseline = "b";
  EXPECT_NEAR(score_groups(results, grid)[0].scores[0].ratio.value().value, 0.25, 1e-9);
}

}  // namespace
}  // namespace puzzlesat::test
