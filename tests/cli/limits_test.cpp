// Limits hold in every command. The outer limits here only end a test that would hang.
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

class LimitsHold : public InFolder {
 protected:
  void write_empty_grid(int order) const {
    run(
        fmt::format("{{ echo futoshiki; for i in $(seq {0}); do printf '. %.0s' $(seq {0}); echo; "
                    "done; }} > empty.txt",
                    order));
  }

  // It also expects the exit code, since a crash needs little memory.
  double peak_megabytes(const std::string& command, int code) const {
    const std::string script =
        "import resource as r, subprocess as s, sys; code = s.call(sys.argv[1:], "
        "stdout=s.DEVNULL); print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss); sys.exit(code)";
    const Ran ran = run(fmt::format("python3 -c '{}' {}", script, command));
    EXPECT_EQ(ran.code, code) << command << '\n' << ran.err;
    return std::stod(ran.out) / 1024;
  }
};

TEST_F(LimitsHold, WhileAPageIsBuilt) {
  write_empty_grid(64);
  expect("timeout 8 puzzlesat trace empty.txt -o t.html --timeout 0.3", 3, "time limit reached");
  expect("test -e t.html", 1);
}

TEST_F(LimitsHold, AndATraceStillPrintsItsSteps) {
  write_empty_grid(64);
  const Ran ran =
      run("puzzlesat trace empty.txt --engine backtrack --steps 5000000 --timeout 0.1 > steps; "
          "echo $?; tail -n 2 steps");
  EXPECT_THAT(ran.lines(),
              testing::ElementsAre("3", HasSubstr(" r"), HasSubstr("backtrack: cut at")));
  EXPECT_LT(peak_megabytes("puzzlesat trace empty.txt --engine backtrack", 0), 40);
}

TEST_F(LimitsHold, WhileASearchIsSetUp) {
  write_empty_grid(128);
  for (const char* engine : {"auto", "native", "sat", "mac"})
    EXPECT_LT(
        peak_megabytes(
            fmt::format("puzzlesat solve empty.txt --memory 100 --timeout 2 --engine {}", engine),
            3),
        120)
        << engine;
  expect("puzzlesat solve empty.txt --memory 100", 3, "memory limit");
}

TEST_F(LimitsHold, WhileAFileIsRead) {
  run("{ echo p cnf 1 9000000; yes '1 1 1 0' | head -n 9000000; } > big.cnf; echo 'v 1 0' > model");
  EXPECT_LT(peak_megabytes("puzzlesat check big.cnf model --memory 50", 3), 60);
  expect("puzzlesat check big.cnf model --timeout 0.01", 3, "time limit");
}

TEST_F(LimitsHold, AHighVariableCostsASolverNothing) {
  write("high.cnf", "p cnf 199999999 1\n199999999 0\n");
  for (const char* target : {"tipover", "futoshiki", "planks"})
    expect(fmt::format("puzzlesat reduce high.cnf --into {} --memory 500 -o p --witness w && "
                       "puzzlesat check p w",
                       target),
           0, "valid");
}

TEST_F(LimitsHold, AHugeStudyIsRefusedBeforeItsPuzzlesAreMade) {
  write("s.toml",
        "[[instances]]\ngenerate = 'futoshiki'\nsize = 9\ncount = 9000\nseed = { from = 1, to = "
        "1000 }\n[[engines]]\nname = 'sat'\nseed = { from = 1, to = 9 }\n");
  expect("timeout 20 puzzlesat study s.toml --out r", 2, "81,000,000 runs");
}

TEST_F(LimitsHold, GeneratingAStudyShowsProgress) {
  write("s.toml",
        "[[instances]]\ngenerate = 'futoshiki'\nsize = 9\ncount = 1000000\n[[engines]]\nname = "
        "'sat'\n");
  expect("timeout 4 puzzlesat study s.toml --out r", 124, "of 1,000,000 puzzles generated");
}

}  // namespace
}  // namespace puzzlesat::test
