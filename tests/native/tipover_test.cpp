// The parts of the tuned TipOver engine one by one, since on small boards the first alone decides.
#include "generate/generator.hpp"
#include "native/tipover/corridor_search.hpp"
#include "native/tipover/engines.hpp"
#include "native/tipover/planner/planner.hpp"
#include "native/tipover/position_space.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

TEST(TipOverPlanner, AgreesWithBruteForceAndTheEstimateIsNeverTooHigh) {
  Random random(11);
  int false_hopes = 0;
  int widenings = 0;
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

    native::Cdcl cdcl(job, {});
    native::Planner planner(graph, cdcl, job.budget, {.first_loop_limit = round % 20});
    const bool is_solved = cdcl.search() == native::Cdcl::Result::solved;
    ASSERT_EQ(is_solved, truth.has_value()) << board.to_text();
    ASSERT_TRUE(!is_solved || !board.broken_rule(graph.layout.solution_of(planner.plan())))
        << board.to_text();
    widenings += planner.widenings();
  }
  EXPECT_GT(widenings, 100);
  EXPECT_GT(false_hopes, 50);
}

// The tips of the last plan that the planner finds, when it is asked for ever fewer.
std::optional<int> fewest_by_planner(const tipover::TipOver& board, int& improvements) {
  Job job;
  const native::FallGraph graph(board, job.budget);
  native::Cdcl cdcl(job, {});
  native::Planner planner(graph, cdcl, job.budget);
  std::optional<int> fewest;
  while (cdcl.search() == native::Cdcl::Result::solved) {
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

std::optional<int> fewest_by(const char* engine, const tipover::TipOver& board) {
  const Outcome outcome = solve(board, engine, {.optimal = true});
  return outcome.status == Status::solved ? board.length(outcome.solution) : std::nullopt;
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
    const auto truth = fewest_by("sat", board);
    ASSERT_EQ(fewest_by_planner(board, improvements), truth) << board.to_text();
    ASSERT_EQ(fewest_by("native", board), truth) << board.to_text();
  }
  EXPECT_GT(improvements, 10);
}

// A* finds the known solution. It has the fewest tips, so it also holds while the planner comes
// down.
TEST(TipOverPlanner, NoNogoodRulesOutAKnownSolution) {
  Random random(18);
  native::CdclCounts total;
  for (int round = 0; round < 400 && total.conflicts < 5000; ++round) {
    const auto board = scattered_board(random.between(10, 16), random);
    Job job;
    const native::FallGraph graph(board, job.budget);
    native::PositionSearch a_star(graph, native::Strategy::a_star, 0, job);
    a_star.run(200'000);
    const auto known = a_star.result();
    if (!known) continue;
    native::Cdcl cdcl(job, {.first_reduction = 20});
    native::Planner planner(graph, cdcl, job.budget);
    cdcl.audit_against(planner.variables().truth_in(*known));
    if (round % 2 == 0) planner.demand_fewer_than(known->size() + 1);
    ASSERT_NE(cdcl.search(2'000'000), native::Cdcl::Result::exhausted) << board.to_text();
    total.conflicts += cdcl.counts().conflicts;
    total.audits += cdcl.counts().audits;
  }
  EXPECT_GT(total.conflicts, 500);
  EXPECT_GT(total.audits, 2 * total.conflicts);
}

// Only a board with a bottleneck makes the planner widen again and again. Its solution comes from a
// planner with other prices, and has passed the checker.
TEST(TipOverPlanner, NoNogoodRulesOutASolutionOfABoardThatNeedsWidening) {
  Random random(32);
  int widenings = 0;
  std::uint64_t conflicts = 0;
  for (int round = 0; round < 2000; ++round) {
    const auto board = scattered_board(20, random);
    Job job;
    const native::FallGraph graph(board, job.budget);
    native::Cdcl finding(job, {});
    native::Planner finder(graph, finding, job.budget, {.clearing_price = 3, .side_price = 3});
    if (finding.search(1'000'000) != native::Cdcl::Result::solved) continue;
    ASSERT_EQ(board.broken_rule(graph.layout.solution_of(finder.plan())), std::nullopt);

    native::Cdcl cdcl(job,
                      {.restart_interval = 5, .first_reduction = 20, .reduction_interval = 20});
    native::Planner planner(graph, cdcl, job.budget, {.fewest_permits = 1, .first_loop_limit = 4});
    cdcl.audit_against(planner.variables().truth_in(finder.plan()));
    ASSERT_NE(cdcl.search(1'000'000), native::Cdcl::Result::exhausted) << board.to_text();
    widenings += planner.widenings();
    conflicts += cdcl.counts().conflicts;
  }
  EXPECT_GT(widenings, 300);
  EXPECT_GT(conflicts, 2000);
}

// A* shares nothing with the planner but the graph, and goes beyond brute force.
TEST(TipOverPlanner, RefutesJustWhatAStarRefutes) {
  Random random(35);
  int refuted_after_widening = 0;
  for (int round = 0; round < 2000; ++round) {
    const auto board = scattered_board(10, random);
    Job job;
    const native::FallGraph graph(board, job.budget);
    native::PositionSearch a_star(graph, native::Strategy::a_star, 0, job);
    if (!a_star.run(200'000)) continue;
    native::Cdcl cdcl(job, {});
    native::Planner planner(graph, cdcl, job.budget, {.fewest_permits = 1});
    const bool is_refuted = cdcl.search() == native::Cdcl::Result::exhausted;
    ASSERT_EQ(is_refuted, !a_star.result()) << board.to_text();
    refuted_after_widening += is_refuted && planner.widenings() > 0 ? 1 : 0;
  }
  EXPECT_GT(refuted_after_widening, 10);
}

TEST(TipOverPaths, EachPartCanHaveTheLastWord) {
  Random random(19);
  std::map<std::pair<bool, native::TipOverPart>, int> last_words;
  for (int round = 0; round < 1500; ++round) {
    const bool is_small = round % 5 != 0;
    const auto board =
        is_small ? random_tipover(random.between(4, 6), 7, random) : scattered_board(8, random);
    const auto truth = is_small ? fewest_tips(board) : fewest_by("sat", board);
    const std::int64_t search_turn = 1 + random.below(is_small ? 40 : 1000);
    for (const bool optimal : {false, true}) {
      Job job({.optimal = optimal});
      const auto part = native::solve_tuned(board, job,
                                            {.most_bitboard_positions = round % 4 == 0 ? 10U : 0U,
                                             .first_turn_per_node = round / 4 % 3,
                                             .bounding_turn_per_node = round / 4 % 3,
                                             .planner_turn = round % 2 == 0 ? 1 : 1000,
                                             .search_turn = search_turn,
                                             .bounded_planner_turn = round % 2 == 0 ? 1 : 1000,
                                             .corridor_turn = search_turn,
                                             .few_falls = round % 3U});
      ASSERT_EQ(job.count, truth ? 1 : 0) << board.to_text();
      ASSERT_TRUE(!truth || !board.broken_rule(job.first)) << board.to_text();
      ASSERT_TRUE(!truth || !optimal || board.length(job.first) == truth) << board.to_text();
      ++last_words[{optimal, part}];
    }
  }
  // Corridors serve only the search for the fewest tips.
  EXPECT_THAT(last_words, testing::SizeIs(9));
}

TEST(TipOverPaths, TheCorridorKeepsAShortestSolution) {
  Random random(27);
  int narrowed = 0;
  for (int round = 0; round < 3000; ++round) {
    const auto board = random_tipover(random.between(4, 6), 7, random);
    const auto truth = fewest_tips(board);
    if (!truth) continue;
    Job job;
    const native::FallGraph whole(board, job.budget);
    const native::FallGraph corridor(board, native::corridor_of(whole, *truth, job.budget),
                                     job.budget);
    native::PositionSearch a_star(corridor, native::Strategy::a_star, 0, job);
    a_star.run(INT_MAX);
    ASSERT_TRUE(a_star.result() && std::ssize(*a_star.result()) == truth) << board.to_text();
    narrowed += truth > 1 && corridor.size() < whole.size() ? 1 : 0;
  }
  EXPECT_GT(narrowed, 100);
}

// A* gives the truth beyond brute force, and knows nothing of corridors.
TEST(TipOverPaths, CorridorSearchFindsASolutionJustIfThereIsOneSoShort) {
  Random random(30);
  std::uint64_t repeats = 0;
  int refuted_above_the_estimate = 0;
  for (int round = 0; round < 3000; ++round) {
    const bool is_small = round % 4 != 0;
    const auto board = is_small ? random_tipover(random.between(4, 6), 7, random)
                                : scattered_board(random.between(8, 12), random);
    Job job;
    const native::FallGraph graph(board, job.budget);
    native::PositionSearch a_star(graph, native::Strategy::a_star, 0, job);
    if (!a_star.run(100'000)) continue;
    const auto shortest = a_star.result();
    const int truth = is_small   ? fewest_tips(board).value_or(INT_MAX)
                      : shortest ? static_cast<int>(shortest->size())
                                 : INT_MAX;
    for (int tips = 0; tips <= std::min(truth, 9); ++tips) {
      native::CorridorSearch search(graph, tips, job);
      ASSERT_TRUE(search.run(INT_MAX));
      const auto falls = search.result();
      ASSERT_EQ(falls.has_value(), tips == truth) << tips << '\n' << board.to_text();
      ASSERT_TRUE(!falls || !board.broken_rule(graph.layout.solution_of(*falls)))
          << board.to_text();
      repeats += search.repeats();
      native::Position start(graph);
      start.walk();
      refuted_above_the_estimate += !falls && start.estimate_within(tips) ? 1 : 0;
    }
  }
  EXPECT_GT(repeats, 100);
  EXPECT_GT(refuted_above_the_estimate, 300);
}

TEST(TipOverPaths, NoveltySearchAloneIsComplete) {
  Random random(25);
  std::array<int, 2> by_verdict{};
  for (int round = 0; round < 2000; ++round) {
    const auto board = random_tipover(random.between(3, 6), 7, random);
    Job job;
    const native::FallGraph graph(board, job.budget);
    native::NoveltySearch search(graph, {.widest_window = round % 4}, job);
    ASSERT_TRUE(search.run(INT_MAX));
    const auto falls = search.result();
    ASSERT_EQ(falls.has_value(), fewest_tips(board).has_value()) << board.to_text();
    ASSERT_TRUE(!falls || !board.broken_rule(graph.layout.solution_of(*falls))) << board.to_text();
    ++by_verdict[falls ? 1 : 0];
  }
  EXPECT_THAT(by_verdict, testing::Each(testing::Gt(300)));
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
