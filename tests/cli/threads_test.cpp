// --threads on the puzzles of moves. The other threads set out only after a few milliseconds, so
// some of these puzzles take longer than that.
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

class ThreadsOnMoves : public InFolder {
 protected:
  // For each puzzle, the line that gives its status and its fewest moves.
  std::vector<std::string> verdicts(const std::string& options) const {
    const Ran ran = run("puzzlesat solve puzzles.txt --optimal " + options);
    EXPECT_EQ(ran.code, 0) << options << '\n' << ran.err;
    std::vector<std::string> lines = ran.lines();
    std::erase_if(lines, [](const std::string& line) {
      return !line.starts_with("solved") && !line.starts_with("unsolvable");
    });
    return lines;
  }
};

TEST_F(ThreadsOnMoves, AgreeWithTheSatRouteOnTipOver) {
  expect("puzzlesat generate tipover --size 30 --density 0.25 --count 4 -o puzzles.txt", 0);
  const std::vector<std::string> truth = verdicts("--engine sat");
  ASSERT_THAT(truth, testing::IsSupersetOf({HasSubstr("unsolvable"), HasSubstr("the fewest")}));
  for (const char* engine : {"native", "auto", "sat"})
    EXPECT_EQ(verdicts(fmt::format("--threads 3 --engine {}", engine)), truth) << engine;
}

TEST_F(ThreadsOnMoves, AgreeWithTheSatRouteOnPlanks) {
  expect("puzzlesat generate planks --size 9 --planks 4 --min-moves 10 --count 2 -o puzzles.txt",
         0);
  const std::vector<std::string> truth = verdicts("--engine sat");
  ASSERT_THAT(truth, testing::ElementsAre(HasSubstr("the fewest"), HasSubstr("the fewest")));
  for (const char* engine : {"native", "auto", "sat"})
    EXPECT_EQ(verdicts(fmt::format("--threads 3 --engine {}", engine)), truth) << engine;
}

TEST_F(ThreadsOnMoves, AgreeWithOneThreadOnALongRiver) {
  write("puzzles.txt", R"(planks
    * *       * * *

  *           * *

                  * *

        *       * * *

*-----*     * * * *
|     |
| *   *---*
|         |
S * * *   |       * *
          |
*     *   | *         T
          |
  * *-----*         * *

    *         *

  *

      *   *     *   *
)");
  const std::vector<std::string> alone = verdicts("--engine native");
  ASSERT_THAT(alone, testing::ElementsAre(HasSubstr("the fewest")));
  for (const char* engine : {"native", "auto"})
    EXPECT_EQ(verdicts(fmt::format("--threads 3 --engine {}", engine)), alone) << engine;
}

class Jobs : public InFolder {};

TEST_F(Jobs, KeepTheOrderOfTheAnswers) {
  expect(
      "puzzlesat generate futoshiki --size 4 --count 2000 --to line -o many.txt && "
      "puzzlesat solve many.txt -o one && "
      "puzzlesat solve many.txt --jobs 3 -o three && cmp one three && wc -l < three",
      0, "2000");
}

}  // namespace
}  // namespace puzzlesat::test
