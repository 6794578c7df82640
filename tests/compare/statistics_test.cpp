#include "compare/statistics.hpp"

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

TEST(Statistics, FailedRunsArePenalisedAndKeptOutOfRatios) {
  compare::Results results;
  results.experiment = {.engines = {"a", "b"},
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
  const auto scores = score_groups(results, typical_runs(results))[0].scores;
  ASSERT_EQ(scores.size(), 3);
  EXPECT_DOUBLE_EQ(scores[0].par2, 23.0 / 3);
  EXPECT_DOUBLE_EQ(scores[1].par2, 27.0 / 3);
  EXPECT_DOUBLE_EQ(scores[1].median_seconds, 4);
  EXPECT_TRUE(scores[0].is_leader);
  EXPECT_NEAR(scores[1].ratio.value().mean, 4, 1e-9);
  EXPECT_EQ(scores[2].engine, "virtual best");
  EXPECT_DOUBLE_EQ(scores[2].par2, 2);
}

}  // namespace
}  // namespace puzzlesat::test
