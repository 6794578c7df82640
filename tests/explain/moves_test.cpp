#include "explain/explainers.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using explain::Verdict;
using tipover::Tip;
using tipover::TipOver;

TipOver after(TipOver board, const Tip& tip) {
  for (int distance = board.height(tip.crate); distance >= 0; --distance)
    board.heights[board.index(tip.cell(distance))] = distance > 0 ? 1 : 0;
  board.start = tip.cell(1);
  return board;
}

TEST(ExplainMoves, GivesAShortestWayOrTheTipThatLost) {
  Random random(4);
  std::map<Verdict, int> verdicts;
  for (int round = 0; round < 3000; ++round) {
    const TipOver board = random_tipover(random.between(4, 6), 6, random);
    TipOver now = board;
    std::vector<Tip> played;
    int lost_at = 0;
    for (int tries = 0; tries < 100 && played.size() < 3; ++tries) {
      const Tip tip{board.point(random.below(std::ssize(board.heights))), random.below(4)};
      if (now.replay(tipover::to_solution({tip})).illegal_move) continue;
      now = after(now, tip);
      played.push_back(tip);
      if (lost_at == 0 && !fewest_tips(now)) lost_at = std::ssize(played);
    }
    Budget budget;
    const auto result = explain::explain_tipover(board, {to_solution(played)}, budget);
    ++verdicts[result.verdict];
    SCOPED_TRACE(board.to_text());
    if (!fewest_tips(board)) {
      ASSERT_EQ(result.verdict, Verdict::conflict);
      ASSERT_THAT(result.reachable, testing::Contains(now.start));
      ASSERT_THAT(result.reachable, Not(testing::Contains(board.target)));
    } else if (lost_at > 0) {
      ASSERT_EQ(result.losing_move, lost_at);
    } else {
      ASSERT_EQ(std::ssize(result.steps), fewest_tips(now));
    }
  }
  EXPECT_THAT(verdicts, testing::AllOf(testing::SizeIs(3),
                                       testing::Each(testing::Pair(testing::_, testing::Gt(10)))));
}

using TipSet = std::set<std::pair<int, int>>;  // Each crate with its direction.

// Plays every order of tips.
void collect_winning_sets(const TipOver& board, const TipSet& played, std::set<TipSet>& winning) {
  if (!board.broken_rule({})) {
    winning.insert(played);
    return;
  }
  for (int crate = 0; crate < std::ssize(board.heights); ++crate)
    for (int direction = 0; direction < 4 && board.heights[crate] > 1; ++direction) {
      const Tip tip{board.point(crate), direction};
      if (board.replay(tipover::to_solution({tip})).illegal_move) continue;
      TipSet longer = played;
      longer.emplace(crate, direction);
      collect_winning_sets(after(board, tip), longer, winning);
    }
}

std::uint64_t count_by_brute_force(const TipOver& board) {
  std::set<TipSet> winning;
  collect_winning_sets(board, {}, winning);
  return std::ranges::count_if(winning, [&](const TipSet& tips) {
    return std::ranges::none_of(winning, [&](const TipSet& other) {
      return other != tips && std::ranges::includes(tips, other);
    });
  });
}

TEST(CountTips, CountsTheWinningSetsWithNoNeedlessTip) {
  Random random(6);
  int several = 0;
  for (int round = 0; round < 600; ++round) {
    const TipOver board = random_tipover(random.between(4, 5), 5, random);
    const std::uint64_t truth = count_by_brute_force(board);
    ASSERT_EQ(solve(board, "native", {.count = 1000}).count, truth) << board.to_text();
    if (truth > 1) ++several;
  }
  EXPECT_GT(several, 10);
}

using UniqueBoards = InFolder;

TEST_F(UniqueBoards, HaveOneWinningSet) {
  for (int seed = 1; seed <= 8; ++seed) {
    const Ran ran =
        run(fmt::format("puzzlesat generate tipover --size 5 --unique --seed {}", seed));
    EXPECT_EQ(count_by_brute_force(parse_as<TipOver>(ran.out)), 1U) << ran.out;
  }
}

TEST(ExplainMoves, AStumpIsReachableExactlyIfItCouldBeTheTarget) {
  Random random(5);
  int unsolvable = 0;
  for (int round = 0; round < 300; ++round) {
    const planks::Planks puzzle = random_planks(4, random);
    Budget budget;
    const auto result = explain::explain_planks(puzzle, {}, budget);
    if (const auto fewest = fewest_moves(puzzle)) {
      ASSERT_EQ(std::ssize(result.steps), fewest);
      continue;
    }
    ++unsolvable;
    std::vector<Point> truth;
    for (planks::Planks other = puzzle; const Point stump : puzzle.stumps) {
      other.target = stump;
      if (fewest_moves(other)) truth.push_back(stump);
    }
    ASSERT_EQ(result.reachable, truth) << puzzle.to_text();
  }
  EXPECT_GT(unsolvable, 30);
}

}  // namespace
}  // namespace puzzlesat::test
