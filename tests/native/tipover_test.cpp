// The parts of the tuned TipOver engine one by one, since on small boards the first alone decides.
#include "generate/generator.hpp"
#include "native/tipover/planner.hpp"
#include "native/tipover/position.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

TEST(TipOverPlanner, AgreesWithBruteForceAndTheEstimateIsNeverTooHigh) {
  Random random(11);
  int false_hopes = 0;
  for (int round = 0; round < 4000; ++round) {
    const auto board = random_tipover(random.between(3, 6), 7, random);
    const auto truth = fewest_tips(board);
    Job job;
    const native::FallGraph graph(board, job.budget);
    native::Position position(graph);
    position.walk();
    const auto estimate = position.estimate();
    ASSERT_TRUE(!truth || (estimate && estimate <= truth)) << board.to_text();
    false_hopes += estimate && !truth ? 1 : 0;

    native::Planner planner(graph, job);
    const bool is_solved = planner.learner.search() == native::Learner::Result::solved;
    ASSERT_EQ(is_solved, truth.has_value()) << board.to_text();
    ASSERT_TRUE(!is_solved || !board.broken_rule(graph.layout.solution_of(planner.plan())))
        << board.to_text();
  }
  EXPECT_GT(false_hopes, 50);
}

// The tips of the last plan that the planner finds, when it is asked for ever fewer.
std::optional<int> fewest_by_planner(const tipover::TipOver& board, int& improvements) {
  Job job;
  const native::FallGraph graph(board, job.budget);
  native::Planner planner(graph, job);
  std::optional<int> fewest;
  while (planner.learner.search() == native::Learner::Result::solved) {
    const std::vector<int> plan = planner.plan();
    EXPECT_EQ(board.broken_rule(graph.layout.solution_of(plan)), std::nullopt);
    improvements += fewest ? 1 : 0;
    fewest = plan.size();
    planner.demand_fewer_than(plan.size());
  }
  return fewest;
}

tipover::TipOver scattered_board(int size, Random& random) {
  Budget budget;
  return dynamic_cast<const tipover::TipOver&>(*generate::tipover_generator().make(
      size, Settings(Settings::Values{{"density", "0.3"}}), random, budget));
}

TEST(TipOverPlanner, ComesDownToTheFewestTips) {
  Random random(12);
  int improvements = 0;
  for (int round = 0; round < 3000 && !HasFailure(); ++round) {
    const auto board = random_tipover(random.between(3, 6), 7, random);
    ASSERT_EQ(fewest_by_planner(board, improvements), fewest_tips(board)) << board.to_text();
  }
  // Beyond brute force, it and A* are held against the other route.
  for (int round = 0; round < 120 && !HasFailure(); ++round) {
    const auto board = scattered_board(9, random);
    const auto fewest_by = [&](const char* engine) {
      const Outcome outcome = solve(board, engine, {.optimal = true});
      return outcome.status == Status::solved ? board.length(outcome.solution) : std::nullopt;
    };
    const auto truth = fewest_by("sat");
    ASSERT_EQ(fewest_by_planner(board, improvements), truth) << board.to_text();
    ASSERT_EQ(fewest_by("native"), truth) << board.to_text();
  }
  EXPECT_GT(improvements, 10);
}

TEST(TipOverEstimate, IsLoweredOnlyByHelpfulFallsAndOnlyByOne) {
  Random random(13);
  int passed_over = 0;
  for (int round = 0; round < 300; ++round) {
    const auto board = scattered_board(random.between(8, 14), random);
    Budget budget;
    const native::FallGraph graph(board, budget);
    native::Position position(graph);
    for (std::vector<int> legal, helpful;; position.tip(legal[random.below(std::ssize(legal))])) {
      position.walk();
      position.list_legal_falls(legal);
      const int before = position.estimate().value_or(0);
      if (before == 0) break;
      position.list_helpful_falls(helpful);
      ASSERT_THAT(helpful, testing::IsSubsetOf(legal));
      for (const int fall : legal) {
        const auto gain = std::count(helpful.begin(), helpful.end(), fall);
        passed_over += gain == 0 ? 1 : 0;
        position.tip(fall);
        position.walk();
        ASSERT_GE(position.estimate().value_or(before), before - gain) << board.to_text();
        position.take_back();
      }
    }
  }
  EXPECT_GT(passed_over, 1000);
}

}  // namespace
}  // namespace puzzlesat::test
