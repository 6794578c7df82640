// Every engine of the catalogue against brute force.
#include <numeric>

#include "generate/generator.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

std::vector<std::string> engines_for(std::string_view kind_name) {
  const Kind& kind = *find_kind(kind_name);
  std::vector<std::string> names{"auto"};
  for (const auto& engine : kind.searches)
    if (engine.name != "native:local")
      names.emplace_back(engine.name);  // It alone is not complete.
  for (const auto& encoding : kind.encodings) names.push_back(fmt::format("sat:{}", encoding.name));
  return names;
}

std::multiset<Solution> enumerate(const Puzzle& puzzle, const std::string& engine) {
  std::multiset<Solution> solutions;
  Job job({.count = all_solutions});
  job.on_solution = [&](const Solution& solution) { solutions.insert(solution); };
  const Outcome outcome = solve::AnyEngine(engine).run(puzzle, job);
  EXPECT_EQ(outcome.status, solutions.empty() ? Status::unsolvable : Status::solved) << engine;
  return solutions;
}

// Each engine of a kind lists the solutions of each puzzle, and each count of solutions comes up.
template <class Make>
void hold_against_brute_force(int rounds, const std::vector<std::string>& engines, Make make) {
  std::array<int, 3> by_count{};
  for (int round = 0; round < rounds; ++round) {
    const auto puzzle = make(round);
    const std::set<Solution> truth = all_solutions_of(puzzle);
    if (truth.size() > 300) continue;
    ++by_count[std::min<std::size_t>(truth.size(), 2)];
    for (const std::string& engine : engines) {
      if (engine == "auto")
        ASSERT_EQ(solve(puzzle, engine, {.count = all_solutions}).count, truth.size());
      else
        ASSERT_EQ(enumerate(puzzle, engine), std::multiset(truth.begin(), truth.end()))
            << engine << '\n'
            << puzzle.to_text();
    }
  }
  EXPECT_THAT(by_count, testing::Each(testing::Gt(rounds / 15)));
}

TEST(Engines, GiveTheWholeSolutionSetOfSmallFutoshiki) {
  Random random(4);
  hold_against_brute_force(250, engines_for("futoshiki"), [&](int round) {
    return random_futoshiki(round < 15 ? round % 3 + 1 : round < 200 ? 4 : 5, random);
  });
}

TEST(Engines, GiveTheWholeSolutionSetOfSmallSudoku) {
  Random random(30);
  const std::array<grid::Box, 5> boxes{{{2, 2}, {2, 2}, {2, 3}, {3, 2}, {1, 4}}};
  hold_against_brute_force(100, engines_for("sudoku"),
                           [&](int round) { return random_sudoku(boxes[round % 5], random); });
}

TEST(Engines, GiveTheWholeSolutionSetOfSmallAdjacent) {
  Random random(31);
  hold_against_brute_force(120, engines_for("adjacent"),
                           [&](int round) { return random_adjacent(round % 6 + 1, random); });
}

// The encodings of a kind under every combination of switches that it takes.
std::vector<std::string> every_combination(std::string_view kind_name) {
  const Kind& kind = *find_kind(kind_name);
  std::vector<std::string> engines;
  for (const auto& encoding : kind.encodings)
    for (const char* amo :
         {"", "+amo=pairwise", "+amo=sequential", "+amo=commander", "+amo=product", "+amo=binary"})
      for (const char* presolve : {"on", "off"})
        for (const char* implied : {"on", "off"})
          for (const char* numbering : {"", "+numbering=plain", "+numbering=tuned"}) {
            const std::string name = fmt::format("{}{}+presolve={}+implied={}{}", encoding.name,
                                                 amo, presolve, implied, numbering);
            try {
              engines.push_back("sat:" +
                                kind.choose(encoder::EncodingName::parse(name), "").full_name());
            } catch (const Error& error) {
              EXPECT_THAT(error.what(), HasSubstr(fmt::format("does not apply to the {} encoding",
                                                              encoding.name)));
            }
          }
  std::sort(engines.begin(), engines.end());
  engines.erase(std::unique(engines.begin(), engines.end()), engines.end());
  return engines;
}

TEST(Encodings, HaveJustTheSolutionsOfBruteForceUnderAllSwitches) {
  const std::vector<std::string> engines = every_combination("futoshiki");
  ASSERT_EQ(engines.size(), 4 * 6 * 2 * 2 * 2 + 2);
  Random random(20);
  std::array<int, 3> by_count{};
  for (int round = 0; round < 40; ++round) {
    const auto puzzle = random_futoshiki(round < 6 ? round % 3 + 1 : round < 26 ? 4 : 5, random);
    const std::set<Solution> truth = all_solutions_of(puzzle);
    if (truth.size() > 60) continue;
    ++by_count[std::min<std::size_t>(truth.size(), 2)];
    for (const std::string& engine : engines)
      ASSERT_EQ(enumerate(puzzle, engine), std::multiset(truth.begin(), truth.end()))
          << engine << '\n'
          << puzzle.to_text();
  }
  EXPECT_THAT(by_count, testing::Each(testing::Gt(3)));
}

TEST(Encodings, StateBoxesAndBarsUnderAllSwitches) {
  Random random(32);
  hold_against_brute_force(29, every_combination("sudoku"), [&](int) {
    return random_sudoku({2, 2}, random);
  });
  hold_against_brute_force(29, every_combination("adjacent"),
                           [&](int) { return random_adjacent(5, random); });
}

TEST(Engines, CountTheShidokuAndTheSudokuOfOrderSix) {
  EXPECT_EQ(solve(sudoku::Sudoku(grid::Model(4), {2, 2}), "native", {.count = all_solutions}).count,
            288);
  // There are 28,200,960, and so 6! times fewer with the first row fixed.
  grid::Model six(6);
  std::iota(six.givens.begin(), six.givens.begin() + 6, 1);
  EXPECT_EQ(solve(sudoku::Sudoku(six, {2, 3}), "native", {.count = all_solutions}).count,
            28'200'960 / 720);
}

// The Hall intervals above 2 are written only from order 8.
TEST(Encodings, CountAsTheNativeEngineDoesAtOrderNine) {
  Random random(21);
  const auto puzzle = planted_futoshiki(9, 0.3, 0.45, random).first;
  const auto truth = enumerate(puzzle, "native");
  ASSERT_GT(truth.size(), 1);
  for (const std::string& engine : every_combination("futoshiki"))
    ASSERT_EQ(enumerate(puzzle, engine), truth) << engine;
}

TEST(Engines, LocalSearchAloneNeverCallsAPuzzleUnsolvableForLackOfTime) {
  const solve::AnyEngine local("native:local");
  Random random(26);
  std::map<Status, int> statuses;
  for (int round = 0; round < 200; ++round) {
    const auto puzzle = random_futoshiki(4, random);
    const bool is_solvable = !all_solutions_of(puzzle).empty();
    const Status status = local.solve(puzzle, {}, limits_for(is_solvable ? forever : 0.01)).status;
    ASSERT_EQ(status == Status::solved, is_solvable) << puzzle.to_text();
    ++statuses[status];
  }
  EXPECT_GT(statuses[Status::solved], 30);
  // Three cells of a row must each be 3 or 4, which no rule of propagation sees.
  futoshiki::Futoshiki crowded(8);
  for (int cell = 0; cell < 3; ++cell) {
    const int five = (cell + 1) * 8 + 3 + cell;
    const int two = (cell + 1) * 8 + 3 + (cell + 1) % 3;
    crowded.givens[five] = 5;
    crowded.givens[two] = 2;
    crowded.signs.insert(crowded.signs.end(), {{cell, five}, {two, cell}});
  }
  EXPECT_EQ(solve(crowded, "native").status, Status::unsolvable);
  EXPECT_EQ(local.solve(crowded, {}, limits_for(0.05)).status, Status::unknown);
}

TEST(Engines, CountTheLatinSquaresOfOrderFive) {
  for (const char* engine : {"native", "native:portable"})
    EXPECT_EQ(solve(futoshiki::Futoshiki(5), engine, {.count = all_solutions}).count, 161'280);
}

TEST(Engines, SolveTheLargestOrder) {
  Random random(1);
  Budget budget;
  const auto puzzle = generate::futoshiki_generator().make(
      futoshiki::max_order, Settings(Settings::Values{{"givens", "0.83"}, {"signs", "0"}}), random,
      budget);
  for (const char* engine : {"native", "sat"}) {
    const Outcome outcome = solve(*puzzle, engine);
    EXPECT_EQ(outcome.status, Status::solved) << engine;
    EXPECT_GT(outcome.stats.backtracks.or_zero(), 0) << engine;
  }
}

// Random boards are seldom long, so some are made long, and then spoiled a little.
template <class P>
P long_puzzle(std::string_view kind, const std::string& option, Random& random) {
  Budget budget;
  return dynamic_cast<const P&>(*find_kind(kind)->generator->make(
      5, Settings(Settings::Values{{option, "6"}}), random, budget));
}

void expect_fewest(const Puzzle& puzzle, std::optional<int> truth, const std::string& engine) {
  for (const bool optimal : {false, true}) {
    const Outcome outcome = solve(
        puzzle, engine, {.optimal = optimal, .certify = optimal && engine.starts_with("sat")});
    ASSERT_EQ(outcome.status, truth ? Status::solved : Status::unsolvable)
        << engine << ": " << outcome.reason << '\n'
        << puzzle.to_text();
    ASSERT_EQ(outcome.certified, optimal && engine.starts_with("sat")) << engine << '\n'
                                                                       << puzzle.to_text();
    if (!truth || !optimal) continue;
    ASSERT_EQ(puzzle.length(outcome.solution), truth) << engine << '\n' << puzzle.to_text();
    ASSERT_TRUE(outcome.optimal);
  }
}

TEST(Engines, GiveTheVerdictAndFewestTipsOfSmallTipOver) {
  Random random(8);
  int unsolvable = 0;
  int long_ones = 0;
  for (int round = 0; round < 700 && !HasFailure(); ++round) {
    auto board = round % 7 == 0 ? long_puzzle<tipover::TipOver>("tipover", "min-tips", random)
                                : random_tipover(random.between(1, 6), 7, random);
    if (int& height = board.heights[random.below(std::ssize(board.heights))]; height == 0)
      height = 2;
    const auto truth = fewest_tips(board);
    unsolvable += truth ? 0 : 1;
    long_ones += truth >= 3 ? 1 : 0;
    for (const std::string& engine : engines_for("tipover")) expect_fewest(board, truth, engine);
  }
  EXPECT_GT(unsolvable, 100);
  EXPECT_GT(long_ones, 20);
}

TEST(Encodings, GiveTheFewestTipsUnderAllSwitches) {
  const std::vector<std::string> engines = every_combination("tipover");
  ASSERT_EQ(engines.size(), 3 * 2 * 2);
  Random random(22);
  for (int round = 0; round < 100 && !HasFailure(); ++round) {
    const auto board = round % 10 == 0
                           ? long_puzzle<tipover::TipOver>("tipover", "min-tips", random)
                           : random_tipover(random.between(2, 5), 6, random);
    for (const std::string& engine : engines) expect_fewest(board, fewest_tips(board), engine);
  }
}

TEST(Engines, GiveTheVerdictAndFewestMovesOfSmallPlanks) {
  Random random(9);
  int unsolvable = 0;
  int long_ones = 0;
  for (int round = 0; round < 150 && !HasFailure(); ++round) {
    const auto puzzle = round % 7 == 0 ? long_puzzle<planks::Planks>("planks", "min-moves", random)
                                       : random_planks(random.between(2, 4), random);
    const auto truth = fewest_moves(puzzle);
    unsolvable += truth ? 0 : 1;
    long_ones += truth >= 4 ? 1 : 0;
    // Without a visited set, a refutation walks every simple path of the state graph.
    for (const std::string& engine : engines_for("planks"))
      if (engine != "backtrack" || truth || puzzle.stumps.size() <= 5)
        expect_fewest(puzzle, truth, engine);
  }
  EXPECT_GT(unsolvable, 20);
  EXPECT_GT(long_ones, 10);
}

TEST(Engines, ALimitIsUnknownAndNeverUnsolvable) {
  const futoshiki::Futoshiki empty(9);
  for (const std::string& engine : engines_for("futoshiki")) {
    const Outcome outcome =
        solve::AnyEngine(engine).solve(empty, {.count = all_solutions}, {.seconds = 0.02});
    EXPECT_EQ(outcome.status, Status::unknown) << engine;
    EXPECT_EQ(outcome.obstacle, Obstacle::timeout) << engine;
    EXPECT_EQ(solve::AnyEngine(engine)
                  .solve(empty, {.count = all_solutions}, limits_for(forever, 1))
                  .obstacle,
              Obstacle::memout)
        << engine;
  }
}

TEST(Engines, DepthCannotOverflowTheStack) {
  constexpr int tips = 100'000;
  tipover::TipOver board(1, 3 * tips + 1);
  for (int tip = 0; tip < tips; ++tip) board.heights[3 * tip] = 2;
  board.target = {0, 3 * tips};
  board.heights.back() = 1;
  EXPECT_EQ(board.length(solve(board, "fc-mrv").solution), tips);
}

TEST(Engines, EachRungOfTheLadderSavesNodes) {
  Random random(10);
  std::array<std::uint64_t, 4> nodes{};
  for (int round = 0; round < 20; ++round) {
    const auto puzzle = random_futoshiki(5, random);
    for (int rung = 0; rung < 4; ++rung)
      nodes[rung] += solve(puzzle, std::array{"backtrack", "fc", "fc-mrv", "mac"}[rung],
                           {.count = all_solutions})
                         .stats.nodes.or_zero();
  }
  EXPECT_GT(nodes[0], nodes[1]);
  EXPECT_GT(nodes[1], nodes[2]);
  EXPECT_GT(nodes[2], nodes[3]);
}

}  // namespace
}  // namespace puzzlesat::test
