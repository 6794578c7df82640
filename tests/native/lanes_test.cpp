// The searches with a node in each lane, at each width of vector that this processor has.
#include "generate/latin_square.hpp"
#include "native/grid/engines.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using native::GridTuning;
using native::VectorSet;

struct LaneRun {
  std::vector<Solution> solutions;
  std::uint64_t nodes;
  std::uint64_t conflicts;
  bool used_lanes;
  bool used_cdcl;

  bool operator==(const LaneRun&) const = default;
};

// All widths must take the same steps, and so find the solutions in the same order.
LaneRun run_at_each_width(const grid::Model& puzzle, GridTuning tuning) {
  std::vector<LaneRun> runs;
  for (const VectorSet set : {VectorSet::bytes_16, VectorSet::avx2, VectorSet::avx512}) {
    if (native::usable(set) != set) continue;
    tuning.widest = set;
    Job job({.count = all_solutions, .list = true});
    const native::GridPath path = native::solve_tuned(puzzle, job, tuning);
    runs.push_back({job.listed, job.stats.nodes.or_zero(), job.stats.conflicts.or_zero(),
                    path.used_lanes, path.used_cdcl});
    EXPECT_TRUE(runs.back() == runs[0]) << static_cast<int>(set);
  }
  return runs.at(0);
}

template <class Solutions>
std::multiset<Solution> in_order(const Solutions& solutions) {
  return {solutions.begin(), solutions.end()};
}

class Lanes : public testing::Test {
  void SetUp() override {
    if (native::usable(VectorSet::avx512) == VectorSet::none) GTEST_SKIP() << "no vectors";
  }
};

TEST_F(Lanes, FutoshikiAgreesWithBruteForce) {
  Random random(41);
  int used_lanes = 0;
  for (int round = 0; round < 400; ++round) {
    const auto puzzle = round % 10 != 0 ? random_futoshiki(random.between(2, 4), random)
                                        : planted_futoshiki(5, 0.2, 0.15, random).first;
    const LaneRun run = run_at_each_width(puzzle, {.leaves_before_lanes = round % 3U});
    ASSERT_EQ(in_order(run.solutions), in_order(all_solutions_of(puzzle))) << puzzle.to_text();
    used_lanes += run.used_lanes ? 1 : 0;
  }
  EXPECT_GT(used_lanes, 60);
}

// Clues go for as long as there are few solutions. Some of the signs are between distant cells.
futoshiki::Futoshiki with_few_solutions(int order, Random& random) {
  auto [puzzle, square] = planted_futoshiki(order, 1, 0.35, random);
  for (int count = random.below(2) * order; count > 0; --count) {
    const grid::Sign sign{random.below(order * order), random.below(order * order)};
    if (square[sign.smaller] < square[sign.greater]) puzzle.signs.push_back(sign);
  }
  for (const int cell : random.permutation(order * order)) {
    const int given = std::exchange(puzzle.givens[cell], 0);
    Job job({.count = 40});
    const GridTuning node_by_node{.leaves_before_lanes = all_solutions};
    native::solve_tuned(puzzle, job, node_by_node);
    if (job.count < 40 && job.stats.nodes.or_zero() < 500) continue;
    puzzle.givens[cell] = given;
    break;
  }
  return puzzle;
}

TEST_F(Lanes, LargerFutoshikiAgreesWithTheSatRoute) {
  Random random(42);
  for (const int order : {7, 9, 10, 11, 15, 16}) {
    std::uint64_t conflicts = 0;
    for (int round = 0; round < 40 && conflicts < 30; ++round) {
      const auto puzzle = with_few_solutions(order, random);
      const LaneRun run = run_at_each_width(puzzle, {.leaves_before_lanes = 0});
      const Outcome truth = solve(puzzle, "sat:pairwise", {.count = all_solutions, .list = true});
      ASSERT_EQ(in_order(run.solutions), in_order(truth.listed)) << puzzle.to_text();
      conflicts += run.used_lanes && !run.used_cdcl ? run.conflicts : 0;
    }
    EXPECT_GE(conflicts, 30) << order;
  }
}

// There are 161,280 Latin squares of order 5.
TEST_F(Lanes, CountThePublishedNumberOfLatinSquares) {
  Job job({.count = all_solutions});
  EXPECT_TRUE(native::solve_tuned(futoshiki::Futoshiki(5), job).used_lanes);
  EXPECT_EQ(job.count, 161'280);
}

TEST_F(Lanes, CountExactlyAcrossTheHandOverToCdcl) {
  Random random(43);
  int handed_over = 0;
  for (int round = 0; round < 60; ++round) {
    const auto puzzle = planted_futoshiki(5, 0.1, 0.15, random).first;
    const LaneRun run = run_at_each_width(puzzle, {.leaves_before_lanes = 0,
                                                   .small_node_limit = 10,
                                                   .lane_node_limit = 20U + round,
                                                   .limit_share_per_solution = 0});
    const Outcome truth = solve(puzzle, "fc", {.count = all_solutions, .list = true});
    ASSERT_EQ(in_order(run.solutions), in_order(truth.listed)) << puzzle.to_text();
    handed_over += run.used_lanes && run.used_cdcl ? 1 : 0;
  }
  EXPECT_GT(handed_over, 20);
}

// Tries each value in each blank, in reading order.
void fill_in(Solution& cells, int cell, std::multiset<Solution>& solutions) {
  if (cell == 81) {
    solutions.insert(cells);
    return;
  }
  const int given = cells[cell];
  for (int value = 1; value <= 9; ++value) {
    bool fits = given == 0 || given == value;
    for (int at = 0; at < 9 && fits; ++at)
      for (const int peer : {cell / 9 * 9 + at, at * 9 + cell % 9,
                             cell / 27 * 27 + cell % 9 / 3 * 3 + at / 3 * 9 + at % 3})
        fits = fits && (peer == cell || cells[peer] != value);
    cells[cell] = value;
    if (fits) fill_in(cells, cell + 1, solutions);
  }
  cells[cell] = given;
}

// Every third has a random given more, which may clash with the others.
TEST_F(Lanes, SudokuAgreesWithBruteForce) {
  Random random(44);
  Budget budget;
  std::array<int, 3> by_count{};
  std::uint64_t conflicts = 0;
  for (int round = 0; round < 300; ++round) {
    grid::Model model(9);
    model.box = {3, 3};
    model.givens = generate::random_boxed_square(model.box, random, budget);
    const std::vector<int> cells = random.permutation(81);
    for (const int cell : std::span(cells).subspan(random.between(29, 45))) model.givens[cell] = 0;
    if (round % 3 == 0) model.givens[cells.back()] = random.between(1, 9);
    std::multiset<Solution> truth;
    Solution grid = model.givens;
    fill_in(grid, 0, truth);
    const LaneRun run = run_at_each_width(model, {});
    ASSERT_TRUE(run.used_lanes && !run.used_cdcl);
    ASSERT_EQ(in_order(run.solutions), truth) << round;
    ++by_count[std::min<std::size_t>(truth.size(), 2)];
    conflicts += run.conflicts;
  }
  EXPECT_THAT(by_count, testing::Each(testing::Gt(10)));
  EXPECT_GT(conflicts, 100);
}

}  // namespace
}  // namespace puzzlesat::test
