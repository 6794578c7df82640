// --jobs, and --threads on the puzzles of moves. The other threads set out only after a few
// milliseconds, so some of these puzzles take longer than that.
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

// Counting all Latin squares of order 9 never ends. Each wait is for a line of the output.
TEST_F(Jobs, HoldNoAnswerBackBehindASlowPuzzle) {
  expect(
      "puzzlesat generate futoshiki --size 4 --count 100 --to json > all.jsonl; "
      "puzzlesat generate futoshiki --size 9 --givens 0 --signs 0 --to json >> all.jsonl",
      0);
  for (const char* jobs : {"1", "3"})
    expect(fmt::format("rm -f out; mkfifo out; puzzlesat solve all.jsonl --engine native --json "
                       "--count all --jobs {} > out & timeout 60 head -100 out | wc -l; kill $!",
                       jobs),
           0, "100");
}

TEST_F(Jobs, AnswerAPipeBeforeItSendsMore) {
  for (const char* jobs : {"1", "3"})
    expect(
        fmt::format("rm -f in out; mkfifo in out; puzzlesat solve - --json --jobs {} < in > out & "
                    "exec 3> in 4< out; for i in 1 2 3 4 5 6; do echo '0<0-0--<0-0-0>--0-0-3' >&3; "
                    "timeout 60 head -1 <&4 || break; done | grep -c solved",
                    jobs),
        0, "6");
}

// With no room for another stack, no thread can start.
TEST_F(Jobs, AProofIsCheckedEvenWithoutASecondThread) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "the sanitizer needs more address space";
#endif
  expect("ulimit -s 4000000; ulimit -v 2000000; puzzlesat solve " PUZZLESAT_SOURCE_DIR
         "/instances/unsolvable/futoshiki.txt --engine native --certify --jobs 1 --json",
         0, R"("certified":true)");
}

}  // namespace
}  // namespace puzzlesat::test
