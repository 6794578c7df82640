// Annealing by itself, on the puzzles that have no local search.
#include "generate/latin_square.hpp"
#include "native/grid/engines.hpp"
#include "native/grid/local/annealer.hpp"
#include "puzzles/grid/propagator.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

sudoku::Sudoku planted_sudoku(grid::Box box, double givens, Random& random) {
  Budget budget;
  grid::Model model(box.rows * box.columns);
  model.box = box;
  model.givens = generate::random_boxed_square(box, random, budget);
  for (int& given : model.givens) given = random.chance(givens) ? given : 0;
  return {model, box};
}

// Anneals until a lane has no fault, with and without vectors. Returns how often it had to.
int annealings_for(const grid::Grid& puzzle, native::AnnealingTuning tuning) {
  const std::vector<WideMask> domains = grid::open_values<WideMask>(puzzle).value();
  native::Annealer annealer(puzzle, domains, 1, tuning);
  tuning.widest = native::VectorSet::none;
  native::Annealer portable(puzzle, domains, 1, tuning);
  Budget budget;
  for (int round = 1; round < 30; ++round) {
    annealer.anneal(budget);
    portable.anneal(budget);
    EXPECT_EQ(annealer.shares(), portable.shares());
    EXPECT_EQ(annealer.best_faults() > 0, puzzle.broken_rule(annealer.best()).has_value());
    if (annealer.best_faults() == 0) return round;
  }
  ADD_FAILURE() << "no solution of\n" << puzzle.to_text();
  return 0;
}

TEST(Annealing, SolvesSudokuWithBoxesOfAnyShapeAndAlikeWithoutVectors) {
  Random random(45);
  for (const grid::Box box : {grid::Box{2, 2}, {2, 5}, {4, 3}, {4, 4}, {2, 8}})
    EXPECT_GT(annealings_for(planted_sudoku(box, 0.2, random), native::GridTuning().box_annealing),
              0);
}

// The first annealing is too short, so the best lane is reheated.
TEST(Annealing, SolvesSudokuAndAdjacentAfterReheating) {
  Random random(46);
  Budget budget;
  native::GridTuning tuning;
  for (native::AnnealingTuning* const hasty : {&tuning.box_annealing, &tuning.gap_annealing}) {
    hasty->first_sweeps = 2;
    hasty->most_reheatings = 2;
    hasty->quenching_sweeps = 0;
  }
  EXPECT_GT(annealings_for(planted_sudoku({4, 4}, 0.35, random), tuning.box_annealing), 2);
  const Settings settings(Settings::Values{{"givens", "0.05"}});
  const auto adjacent = kind_named("adjacent").generator->make(22, settings, random, budget);
  EXPECT_GT(annealings_for(as<grid::Grid>(*adjacent), tuning.gap_annealing), 2);
}

TEST(Annealing, GivesTheFirstSolutionAndTheCountStaysExact) {
  Random random(47);
  int annealed = 0;
  for (int round = 0; round < 150; ++round) {
    const auto sudoku = random_sudoku({2, 2}, random);
    const auto adjacent = random_adjacent(random.between(4, 5), random);
    for (const grid::Model* puzzle : std::array<const grid::Model*, 2>{&sudoku, &adjacent}) {
      Job job({.count = all_solutions, .list = true});
      const native::GridPath path =
          native::solve_tuned(*puzzle, job, {.largest_depth_first_order = 0, .first_cdcl_turn = 0});
      const std::set<Solution> truth = all_solutions_of(*puzzle);
      ASSERT_THAT(job.listed, testing::UnorderedElementsAreArray(truth)) << round;
      annealed += path.solved_locally ? 1 : 0;
    }
  }
  EXPECT_GT(annealed, 30);
}

// Its permanents would be of order 12.
TEST(Annealing, LeavesASudokuWithVeryLongBoxesToTheOtherSearches) {
  Random random(48);
  const auto puzzle = planted_sudoku({2, 12}, 0.05, random);
  Job job;
  EXPECT_FALSE(native::solve_tuned(puzzle, job, {.first_cdcl_turn = 0}).solved_locally);
  EXPECT_EQ(puzzle.broken_rule(job.first), std::nullopt);
}

}  // namespace
}  // namespace puzzlesat::test
