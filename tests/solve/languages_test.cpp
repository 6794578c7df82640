// The models for other solvers, through those solvers, against brute force.
#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

class Languages : public testing::TestWithParam<std::string> {
 protected:
  // Two puzzles each with no solution, with one, and with a few.
  template <class Make>
  static void hold_against_brute_force(Make make) {
    std::array<int, 3> by_count{};
    for (int round = 0; round < 500 && std::ranges::min(by_count) < 2; ++round) {
      const auto puzzle = make(round);
      const std::set<Solution> truth = all_solutions_of(puzzle);
      int& seen = by_count[std::min<std::size_t>(truth.size(), 2)];
      if (truth.size() > 8 || seen == 2) continue;
      ++seen;
      const Outcome outcome = solve(puzzle, GetParam(), {.count = all_solutions, .list = true});
      ASSERT_TRUE(outcome.is_exact) << outcome.reason << puzzle.to_text();
      ASSERT_EQ(std::multiset(outcome.listed.begin(), outcome.listed.end()),
                std::multiset(truth.begin(), truth.end()))
          << puzzle.to_text();
    }
    EXPECT_THAT(by_count, testing::Each(2));
  }
};

TEST_P(Languages, HaveJustTheSolutionsOfBruteForce) {
  Random random(8);
  hold_against_brute_force([&](int round) { return random_futoshiki(round == 0 ? 1 : 4, random); });
  hold_against_brute_force([&](int round) { return random_sudoku({2, 2 + round % 2}, random); });
  hold_against_brute_force([&](int round) { return random_adjacent(3 + round % 3, random); });
}

TEST_P(Languages, ACountThatIsCutShortIsNotExact) {
  const Outcome outcome = solve(futoshiki::Futoshiki(3), GetParam(), {.count = 5});
  EXPECT_EQ(outcome.count, 5);
  EXPECT_FALSE(outcome.is_exact);
}

INSTANTIATE_TEST_SUITE_P(Solvers, Languages,
                         testing::Values("minizinc", "z3", "cvc5", "clasp:opb", "clingo"));

TEST(LanguagesForTipOver, ClingoGivesTheVerdictAndTheFewestTips) {
  Random random(9);
  std::array<int, 3> by_tips{};
  for (int round = 0; round < 3000 && std::ranges::min(by_tips) < 12; ++round) {
    const auto board = random_tipover(5, 5, random);
    const std::optional<int> fewest = fewest_tips(board);
    int& seen = by_tips[!fewest ? 0 : *fewest < 2 ? 1 : 2];
    if (seen == 12) continue;
    ++seen;
    const Outcome outcome = solve(board, "clingo", {.optimal = true});
    ASSERT_EQ(outcome.status, fewest ? Status::solved : Status::unsolvable)
        << outcome.reason << board.to_text();
    ASSERT_TRUE(!fewest || board.length(outcome.solution) == fewest) << board.to_text();
  }
  EXPECT_THAT(by_tips, testing::Each(12));
}

}  // namespace
}  // namespace puzzlesat::test
