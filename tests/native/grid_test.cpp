// The paths of the tuned grid engine, each forced by its tuning and seen to be taken.
#include "generate/latin_square.hpp"
#include "native/grid/depth_first/mask_kernel.hpp"
#include "native/grid/engines.hpp"
#include "native/grid/local/annealer.hpp"
#include "native/grid/local/local_search.hpp"
#include "native/grid/portfolio.hpp"
#include "puzzles/json_format.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using futoshiki::Futoshiki;
using native::GridPath;
using native::GridTuning;

constexpr std::array vector_sets{native::VectorSet::none, native::VectorSet::bytes_16,
                                 native::VectorSet::avx2, native::VectorSet::avx512};

struct Listing {
  std::multiset<Solution> solutions;
  GridPath path;
  Stats stats;
};

Listing list(const grid::Model& puzzle, const GridTuning& tuning) {
  Job job({.count = all_solutions, .list = true});
  const GridPath path = native::solve_tuned(puzzle, job, tuning);
  return {{job.listed.begin(), job.listed.end()}, path, job.stats};
}

TEST(GridPaths, CountExactlyAcrossTheHandOver) {
  Random random(6);
  int with_solutions_on_both_sides = 0;
  for (int round = 0; round < 200; ++round) {
    const Futoshiki puzzle = planted_futoshiki(5, 0.15, 0.1, random).first;
    const std::vector<Solution> truth =
        solve(puzzle, "fc", {.count = all_solutions, .list = true}).listed;
    const auto [solutions, path, stats] =
        list(puzzle, {.widest = vector_sets[round % vector_sets.size()],
                      .leaves_before_lanes = all_solutions,
                      .small_node_limit = 5U + round % 25,
                      .limit_share_per_solution = 0});
    ASSERT_EQ(solutions, std::multiset(truth.begin(), truth.end())) << puzzle.to_text();
    if (path.used_cdcl && path.solutions_handed_over > 1 &&
        path.solutions_handed_over < truth.size())
      ++with_solutions_on_both_sides;
  }
  EXPECT_GT(with_solutions_on_both_sides, 100);
}

TEST(GridPaths, AnEnumerationIsNotHandedOver) {
  const auto [solutions, path, stats] =
      list(Futoshiki(4), {.small_node_limit = 20, .most_solutions_handed_over = 2});
  EXPECT_EQ(solutions.size(), 576);
  EXPECT_FALSE(path.used_cdcl);
}

// Takes clues from a full grid for as long as the SAT route counts few solutions.
Futoshiki hard_puzzle(int order, Random& random) {
  constexpr std::uint64_t few = 30;
  auto [puzzle, square] = planted_futoshiki(order, 1, 0.3, random);
  for (int failures = 0; failures < 3;) {
    Futoshiki fewer = puzzle;
    for (int count = 0; count < order / 2; ++count) fewer.givens[random.below(order * order)] = 0;
    if (solve(fewer, "sat:pairwise", {.count = few}).count < few && fewer.givens != puzzle.givens)
      puzzle = fewer;
    else
      ++failures;
  }
  return puzzle;
}

// Beyond brute force, each width of the vector kernel and each search is held against the SAT
// route.
TEST(GridPaths, CountAlikeOnLargerPuzzles) {
  const bool has_vectors = list(Futoshiki(2), {}).path.depth_first == GridPath::Kernel::vectors;
#ifdef __x86_64__
  ASSERT_EQ(has_vectors, __builtin_cpu_supports("ssse3") != 0);
#endif
  Random random(5);
  for (const int order : {6, 7, 8, 9, 10, 12, 14}) {
    std::array<std::uint64_t, 3> conflicts{};
    for (int round = 0; round < 30 && *std::min_element(conflicts.begin(), conflicts.end()) < 5;
         ++round) {
      const Futoshiki puzzle = hard_puzzle(order, random);
      const std::vector<Solution> truth =
          solve(puzzle, "sat:pairwise", {.count = all_solutions, .list = true}).listed;
      const std::array listings{
          list(puzzle, {.large_node_limit = all_solutions / 2}),
          list(puzzle, {.widest = native::VectorSet::none, .large_node_limit = all_solutions / 2}),
          list(puzzle, {.largest_depth_first_order = 0})};
      ASSERT_EQ(listings[0].path.depth_first == GridPath::Kernel::vectors, has_vectors);
      ASSERT_EQ(listings[1].path.depth_first, GridPath::Kernel::masks);
      ASSERT_TRUE(listings[2].path.used_cdcl && !listings[0].path.used_cdcl &&
                  !listings[1].path.used_cdcl);
      for (std::size_t at = 0; at < listings.size(); ++at) {
        ASSERT_EQ(listings[at].solutions, std::multiset(truth.begin(), truth.end()))
            << at << '\n'
            << puzzle.to_text();
        conflicts[at] += listings[at].stats.conflicts.or_zero();
      }
    }
    EXPECT_THAT(conflicts, testing::Each(testing::Ge(5))) << "order " << order;
  }
}

// The same nodes, and not just the same solutions, show that every operation agrees.
TEST(GridPaths, EachVectorSetOfThisProcessorSearchesAlike) {
  Random random(6);
  std::uint64_t conflicts = 0;
  for (const int order : {4, 6, 8, 9, 10, 12, 16})
    for (int round = 0; round < 6; ++round) {
      const Futoshiki puzzle = planted_futoshiki(order, order < 10 ? 0.2 : 0.45, 0.4, random).first;
      std::set<std::pair<std::vector<Solution>, std::uint64_t>> runs;
      for (const native::VectorSet set : std::span(vector_sets).subspan(1)) {
        if (native::usable(set) != set) continue;
        Job job({.count = 20, .list = true});
        const GridPath path = native::solve_tuned(puzzle, job, {.widest = set});
        ASSERT_EQ(path.depth_first, GridPath::Kernel::vectors);
        for (const Solution& own : job.listed) ASSERT_EQ(puzzle.broken_rule(own), std::nullopt);
        runs.emplace(job.listed, job.stats.nodes.or_zero());
        conflicts += job.stats.conflicts.or_zero();
      }
      ASSERT_EQ(runs.size(), 1) << puzzle.to_text();
    }
  EXPECT_GT(conflicts, 100);
}

// Minimal puzzles, less a given or with a wrong one, have few solutions and need search.
TEST(GridPaths, CountSudokuAndAdjacentAlikeBeyondBruteForce) {
  Random random(33);
  Budget budget;
  for (const auto& [kind, order] : {std::pair("sudoku", 9), {"adjacent", 7}, {"adjacent", 8}}) {
    std::array<std::uint64_t, 3> conflicts{};
    for (int round = 0; round < 12; ++round) {
      Fields fields = kind_named(kind).generator->make(order, {}, random, budget)->to_fields();
      int& given = *std::ranges::max_element(*std::ranges::max_element(fields.tables["givens"]));
      given = round % 3 == 0 ? given % order + 1 : 0;
      const auto puzzle = from_fields(kind, "", fields, all_formats()).puzzle;
      const std::vector<Solution> truth =
          solve(*puzzle, "sat:pairwise", {.count = 300, .list = true}).listed;
      if (truth.size() == 300) continue;
      const auto& model = as<grid::Grid>(*puzzle);
      const std::array listings{list(model, {}), list(model, {.widest = native::VectorSet::none}),
                                list(model, {.largest_depth_first_order = 0, .local_turn = 0})};
      ASSERT_EQ(listings[0].path.depth_first, list(Futoshiki(2), {}).path.depth_first);
      ASSERT_EQ(listings[1].path.depth_first, GridPath::Kernel::masks);
      ASSERT_TRUE(listings[2].path.used_cdcl);
      for (std::size_t at = 0; at < listings.size(); ++at) {
        ASSERT_EQ(listings[at].solutions, std::multiset(truth.begin(), truth.end()))
            << at << '\n'
            << puzzle->to_text();
        conflicts[at] += listings[at].stats.conflicts.or_zero();
      }
    }
    EXPECT_THAT(conflicts, testing::Each(testing::Ge(5))) << kind << order;
  }
}

TEST(GridPaths, NoDeductionOnBoxesRulesOutThePlantedSolution) {
  Random random(34);
  Budget budget;
  std::uint64_t hall_sets = 0;
  for (const grid::Box box : {grid::Box{4, 5}, {5, 4}, {5, 5}}) {
    grid::Model model(box.rows * box.columns);
    model.box = box;
    const Solution planted = generate::random_boxed_square(box, random, budget);
    for (int cell = 0; cell < model.cell_count(); ++cell)
      model.givens[cell] = random.chance(0.46) ? planted[cell] : 0;
    Job job;
    const native::PortfolioPath path =
        native::search_in_turns(model, {}, job, {.local_turn = 0}, &planted);
    EXPECT_EQ(sudoku::Sudoku(model, box).broken_rule(job.first), std::nullopt);
    EXPECT_GT(path.audits, 100);
    hall_sets += path.hall_sets;
  }
  EXPECT_GT(hall_sets, 20);
}

// Both cells under a sign's point in the first row are at most 2, which no single shows.
TEST(GridPaths, AHallIntervalTakesItsValuesFromTheRestOfTheLine) {
  Futoshiki puzzle(5);
  puzzle.signs = {{0, 5}, {1, 11}};
  puzzle.givens[5] = 3;
  puzzle.givens[11] = 3;
  native::MaskKernel<Mask> kernel(puzzle);
  auto board = kernel.initial_board();
  ASSERT_TRUE(kernel.propagate(board));
  EXPECT_THAT(std::span(board).first(5),
              testing::ElementsAre(0b00011, 0b00011, 0b11100, 0b11100, 0b11100));
}

// In each case the cells have two values and equal weights, so dom/wdeg alone would take the first.
TEST(GridPaths, TheChoiceThatReachesFurthestIsTaken) {
  Futoshiki puzzle(5);
  puzzle.signs = {{0, 1}, {12, 13}};
  const native::MaskKernel<Mask> kernel(puzzle);
  const auto choice = [&](const std::map<int, Mask>& narrowed) {
    auto board = kernel.initial_board();
    for (const auto& [cell, values] : narrowed) board[cell] = values;
    const auto [cell, value] = kernel.choose(board).value();
    return std::pair(cell, lowest(value) + 1);
  };
  EXPECT_EQ(choice({{0, 0b00011}, {12, 0b01001}}), std::pair(12, 1)) << "the wider span";
  EXPECT_EQ(choice({{0, 0b00011}, {1, 0b11100}, {12, 0b00011}}), std::pair(12, 1))
      << "the live sign";
  EXPECT_EQ(choice({{0, 0b00011}, {12, 0b00011}, {10, 0b11101}, {11, 0b11101}}), std::pair(12, 2))
      << "the scarce value";
}

// With the shortest turns for CDCL, local search has the chance to come first.
constexpr GridTuning local_first{.largest_depth_first_order = 0,
                                 .first_cdcl_turn = 1,
                                 .cdcl_turn = 1,
                                 .local_turn = 20'000,
                                 .greatest_cdcl_share = 0,
                                 .least_cdcl_share = 0,
                                 .lookahead_turn = 0};

TEST(GridPaths, CountExactlyAfterALocalSolution) {
  Random random(23);
  int found_locally = 0;
  int refuted = 0;
  for (int round = 0; round < 300; ++round) {
    const Futoshiki puzzle = round % 2 == 0 ? planted_futoshiki(5, 0.25, 0.2, random).first
                                            : random_futoshiki(4, random);
    const std::set<Solution> truth = all_solutions_of(puzzle);
    const auto [solutions, path, stats] = list(puzzle, local_first);
    ASSERT_EQ(solutions, std::multiset(truth.begin(), truth.end())) << puzzle.to_text();
    found_locally += path.solved_locally && truth.size() > 1 ? 1 : 0;
    refuted += truth.empty() ? 1 : 0;
  }
  EXPECT_GT(found_locally, 50);
  EXPECT_GT(refuted, 20);
}

TEST(GridPaths, AnnealingSolvesAPuzzleWithoutASwapAndAlikeWithoutVectors) {
  Random random(28);
  const Futoshiki puzzle = planted_futoshiki(16, 0.3, 0.5, random).first;
  native::MaskKernel<WideMask> kernel(puzzle);
  std::vector<WideMask> domains = kernel.initial_board();
  ASSERT_TRUE(kernel.propagate(domains));
  ASSERT_GT(std::ranges::count_if(domains, [](WideMask set) { return size_of(set) > 2; }), 100);
  native::Annealer annealer(puzzle, domains, 1, {});
  native::Annealer portable(puzzle, domains, 1, {.widest = native::VectorSet::none});
  Budget budget;
  annealer.anneal(budget);
  portable.anneal(budget);
  ASSERT_EQ(annealer.shares(), portable.shares());
  const auto grid = [&] { return native::LocalSearch(puzzle, annealer.shares(), 1, {}); };
  for (int round = 0; round < 10 && grid().best_faults() > 0; ++round) annealer.anneal(budget);
  EXPECT_EQ(puzzle.broken_rule(grid().best()), std::nullopt);
}

// Adds random givens for as long as propagation sees no fault, which often leaves no solution.
Futoshiki filled_blindly(int order, Random& random) {
  Futoshiki puzzle(order);
  for (Futoshiki next = puzzle;;) {
    native::MaskKernel<Mask> kernel(next);
    auto domains = kernel.initial_board();
    if (!kernel.propagate(domains)) return puzzle;
    puzzle = next;
    if (std::ranges::all_of(domains, at_most_one<Mask>)) return puzzle;
    const int cell = random.below(order * order);
    const int value = random.below(order);
    if (has(domains[cell], value)) next.givens[cell] = value + 1;
  }
}

TEST(GridPaths, MatchingLosesNoSolutionAndRefutesOnlyTheUnsolvable) {
  Random random(29);
  std::array<int, 2> used_by_verdict{};
  for (int round = 0; round < 300; ++round) {
    const Futoshiki puzzle = filled_blindly(9 + round % 3, random);
    const Goal goal{.count = 60, .list = true};
    Job job(goal);
    const native::PortfolioPath path = native::search_in_turns(
        puzzle, {}, job, {.belief_turn = 0, .local_turn = 0, .lookahead_turn = 0});
    ASSERT_EQ(job.count, solve(puzzle, "fc-mrv", goal).count) << puzzle.to_text();
    ASSERT_EQ(std::set(job.listed.begin(), job.listed.end()).size(), job.count);
    if (path.hall_sets > 0) ++used_by_verdict[job.count > 0 ? 1 : 0];
  }
  EXPECT_THAT(used_by_verdict, testing::Each(testing::Gt(5)));
}

TEST(GridPaths, LocalSearchTakesTheSameStepsWithAndWithoutVectors) {
  Random random(24);
  for (const int order : {9, 20, 33, 70, 128}) {
    const Futoshiki puzzle =
        planted_futoshiki(order, order < 70 ? 0.3 : 0.55, order < 70 ? 0.1 : 0.002, random).first;
    std::set<std::pair<Solution, std::uint64_t>> runs;
    for (const native::VectorSet set : vector_sets) {
      GridTuning tuning = local_first;
      tuning.cdcl_turn = 0;
      tuning.local.widest = set;
      tuning.annealing.widest = set;
      tuning.sweeps_for_local_search = 2;
      tuning.local_turn = order < 70 ? 20'000 : 100'000'000;
      Job job;
      ASSERT_TRUE(native::solve_tuned(puzzle, job, tuning).solved_locally) << order;
      ASSERT_EQ(puzzle.broken_rule(job.first), std::nullopt);
      runs.emplace(job.first, job.stats.nodes.or_zero());
    }
    EXPECT_EQ(runs.size(), 1) << order;
  }
}

TEST(FutoshikiAudit, NoDeductionRulesOutThePlantedSolution) {
  native::PortfolioPath total;
  for (const auto& [order, givens, signs] :
       {std::tuple{16, 0.3, 0.5}, {20, 0.42, 0.3}, {25, 0.55, 0.2}, {32, 0.63, 0.1}}) {
    Random random(order);
    std::uint64_t conflicts = 0;
    for (int round = 0; round < 400 && conflicts < 2000; ++round) {
      const auto [puzzle, square] = planted_futoshiki(order, givens, signs, random);
      Job job;
      const native::PortfolioPath counts = native::search_in_turns(
          puzzle, {}, job, {.local_turn = 0, .lookahead_turn = 0, .cdcl = {.first_reduction = 200}},
          &square);
      ASSERT_EQ(job.count, 1);
      ASSERT_EQ(puzzle.broken_rule(job.first), std::nullopt);
      conflicts += counts.conflicts;
      total.audits += counts.audits;
      total.hall_sets += counts.hall_sets;
      total.reductions += counts.reductions;
    }
    EXPECT_GE(conflicts, 2000) << "order " << order;
  }
  EXPECT_GT(total.audits, 100'000);
  EXPECT_GT(total.reductions, 0);
  EXPECT_GT(total.hall_sets, 1000);
}

// With such short turns for the others, CDCL goes on from their grids again and again.
TEST(FutoshikiAudit, RepairingTheGridsOfLocalSearchKeepsThePlantedSolution) {
  Random random(33);
  int solved_by_repair = 0;
  for (int round = 0; round < 60; ++round) {
    const auto [puzzle, square] = planted_futoshiki(14, 0.3, 0.5, random);
    Job job;
    const native::PortfolioPath path = native::search_in_turns(
        puzzle, {}, job,
        {.first_cdcl_turn = 0,
         .cdcl_turn = 1,
         .local_turn = 1,
         .greatest_cdcl_share = 1,
         .polishing_turn = 1,
         .lookahead_turn = 0,
         .annealing = {.first_sweeps = 1, .most_sweeps = 1, .quenching_sweeps = 0}},
        &square);
    ASSERT_EQ(puzzle.broken_rule(job.first), std::nullopt);
    solved_by_repair += !path.solved_locally && path.conflicts > 5 ? 1 : 0;
  }
  EXPECT_GT(solved_by_repair, 5);
}

TEST(GridPaths, LocalSearchAloneComesThroughItsSetbacksAndCannotCount) {
  Random random(34);
  const Futoshiki puzzle = planted_futoshiki(12, 0.2, 0.3, random).first;
  Job job({.count = 2});
  EXPECT_THROW(
      native::solve_tuned(
          puzzle, job,
          {.largest_depth_first_order = 0,
           .first_cdcl_turn = 0,
           .cdcl_turn = 0,
           .most_annealed_candidates = 0,
           .lookahead_turn = 0,
           .local = {.least_slack = 2, .slack_per_sign_density = 0, .returns_per_slack = 20}}),
      Undecided);
  ASSERT_EQ(job.count, 1);
  EXPECT_EQ(puzzle.broken_rule(job.first), std::nullopt);
}

TEST(FutoshikiAudit, FailsForAGridThatIsNoSolution) {
  Random random(1);
  const Futoshiki puzzle = planted_futoshiki(16, 0.3, 0.5, random).first;
  const Solution ones(16 * 16, 1);
  Job job;
  EXPECT_THROW(native::search_in_turns(puzzle, {}, job, {}, &ones), WrongAnswer);
}

}  // namespace
}  // namespace puzzlesat::test
