// The parts of the tuned TipOver engine one by one, since on small boards the first alone decides.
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

}  // namespace
}  // namespace puzzlesat::test
