#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

std::string verdict(const std::string& puzzle, const Solution& solution) {
  return parse(puzzle).puzzle->broken_rule(solution).value_or("right");
}

TEST(Checker, NamesTheFutoshikiRuleThatIsBroken) {
  EXPECT_EQ(verdict(small_futoshiki, {1, 3, 2, 3, 2, 1}),
            "the answer has 6 cells, and a grid of order 3 has 9");
  EXPECT_EQ(verdict("0-0<-0-0", {1, 2, 2, 1}), "right");
  EXPECT_THAT(verdict("0-0<-0-0", {2, 1, 1, 2}), HasSubstr("a sign is broken"));
  EXPECT_THAT(verdict("0-0--0-0", {1, 1, 2, 2}), HasSubstr("row 1 holds 1 twice"));
  EXPECT_THAT(verdict("0-0--0-0", {1, 2, 1, 2}), HasSubstr("column 1 holds 1 twice"));
  EXPECT_THAT(verdict("2-0--0-0", {1, 2, 2, 1}), HasSubstr("its given is 2"));
  EXPECT_THAT(verdict("0-0--0-0", {1, 3, 3, 1}), HasSubstr("not a value from 1 to 2"));
}

// The length of the shortest list of moves that the checker accepts, up to `most`.
template <class P>
std::optional<int> shortest_accepted(const P& puzzle, const std::vector<Solution>& moves,
                                     int most) {
  std::vector<Solution> games(1);
  for (int length = 0; length <= most; ++length) {
    std::vector<Solution> longer;
    for (const Solution& game : games) {
      if (!puzzle.broken_rule(game)) return length;
      for (const Solution& move : length < most ? moves : std::vector<Solution>()) {
        Solution next = game;
        next.insert(next.end(), move.begin(), move.end());
        if (!puzzle.replay(next).illegal_move) longer.push_back(next);
      }
    }
    games = longer;
  }
  return std::nullopt;
}

TEST(Checker, AcceptsTipsAsFewAsBruteForceNeedsAndNoFewer) {
  Random random(3);
  std::map<int, int> by_length;
  for (int round = 0; round < 1500; ++round) {
    const auto board = random_tipover(5, 6, random);
    std::vector<Solution> tips;
    for (int cell = 0; cell < 30; ++cell)
      for (int direction = 0; direction < 4; ++direction)
        tips.push_back({cell / 6, cell % 6, direction});
    const std::optional<int> truth = fewest_tips(board);
    ASSERT_EQ(shortest_accepted(board, tips, 30), truth) << board.to_text();
    ++by_length[truth.value_or(-1)];
  }
  EXPECT_GT(std::min({by_length[-1], by_length[1], by_length[2], by_length[3]}), 3);
}

TEST(Checker, AcceptsPlankMovesAsFewAsBruteForceNeedsAndNoFewer) {
  constexpr int most = 2;
  Random random(4);
  std::map<int, int> by_length;
  for (int round = 0; round < 150; ++round) {
    const auto puzzle = random_planks(3, random);
    std::vector<planks::Plank> gaps;
    for (const Point first : puzzle.stumps)
      for (const Point second : puzzle.stumps)
        if (first < second) gaps.push_back({first, second});
    std::vector<Solution> moves;
    for (const planks::Plank& from : gaps)
      for (const planks::Plank& to : gaps) moves.push_back(planks::to_solution({{from, to}}));
    std::optional<int> truth = fewest_moves(puzzle);
    if (truth > most) truth.reset();
    ASSERT_EQ(shortest_accepted(puzzle, moves, most), truth) << puzzle.to_text();
    ++by_length[truth.value_or(-1)];
  }
  EXPECT_GT(std::min({by_length[-1], by_length[1], by_length[2]}), 3);
}

TEST(Checker, AcceptsExactlyTheSolutionsOfBruteForce) {
  Random random(2);
  for (int round = 0; round < 30; ++round) {
    const auto puzzle = random_futoshiki(3, random);
    std::set<Solution> accepted;
    Solution cells(9);
    for (int code = 0; code < 19683; ++code) {
      for (int cell = 0, rest = code; cell < 9; ++cell, rest /= 3) cells[cell] = rest % 3 + 1;
      if (!puzzle.broken_rule(cells)) accepted.insert(cells);
    }
    ASSERT_EQ(accepted, all_solutions_of(puzzle)) << puzzle.to_text();
  }
}

TEST(Checker, NamesTheTipOverRuleThatIsBroken) {
  constexpr int north = 0;
  constexpr int south = 1;
  constexpr int east = 2;
  EXPECT_EQ(verdict(example_tipover, {3, 0, east, 3, 4, north}), "right");
  EXPECT_THAT(verdict(example_tipover, {3, 0, east}), HasSubstr("cannot walk to the target"));
  EXPECT_THAT(verdict(example_tipover, {3, 4, north}), HasSubstr("cannot walk there"));
  EXPECT_THAT(verdict(example_tipover, {3, 0, south}), HasSubstr("fall off the board"));
  EXPECT_THAT(verdict(example_tipover, {3, 0, east, 3, 1, north}),
              HasSubstr("tip 2, of (4,2): no upright crate"));
  EXPECT_THAT(verdict(example_tipover, {9, 0, east}), HasSubstr("off the board"));
  EXPECT_THAT(verdict("@2 . T", {0, 0, east}), HasSubstr("fall on another at (1,3)"));
}

TEST(Checker, NamesThePlankRuleThatIsBroken) {
  EXPECT_EQ(verdict(example_planks, {0, 0, 0, 1, 0, 1, 0, 2, 0, 2, 0, 1, 1, 2, 0, 2}), "right");
  EXPECT_THAT(verdict(example_planks, {}), HasSubstr("cannot walk to the target"));
  EXPECT_THAT(verdict(example_planks, {0, 1, 0, 2, 0, 2, 1, 2}), HasSubstr("no plank lies"));
  EXPECT_THAT(verdict(example_planks, {0, 0, 0, 1, 0, 2, 1, 2}),
              HasSubstr("cannot reach either end"));
  EXPECT_THAT(verdict(example_planks, {0, 0, 0, 1, 0, 1, 1, 1}),
              HasSubstr("does not join two stumps"));
  EXPECT_THAT(verdict(example_planks, {0, 0, 0, 1, 0, 0, 0, 2}), HasSubstr("has length 2"));
  EXPECT_THAT(verdict("S---* * T", {0, 0, 0, 2, 0, 2, 0, 4}), HasSubstr("pass over the stump"));
  EXPECT_THAT(verdict("S *-T", {0, 1, 0, 2, 0, 0, 0, 1}), HasSubstr("cannot reach the plank"));
  EXPECT_THAT(verdict("S-*-* T", {0, 0, 0, 1, 0, 1, 0, 2}), HasSubstr("another plank lies"));
  EXPECT_THAT(verdict("      *\n      |\nS---* | T\n      |\n      *", {1, 0, 1, 2, 1, 2, 1, 4}),
              HasSubstr("cross another at (2,4)"));
}

}  // namespace
}  // namespace puzzlesat::test
