// One hard puzzle from the command line: proofs, threads and cubes.
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

class Conquer : public InFolder {
 protected:
  // Both take some search. The first has no solution.
  Conquer() {
    run("puzzlesat generate futoshiki --size 25 --givens 0.42 --signs 0.62 --flip 1 --seed 8 -o "
        "no.txt");
    run("puzzlesat generate futoshiki --size 20 --givens 0.35 --signs 0.4 -o yes.txt");
  }
};

TEST_F(Conquer, ANativeProofStandsOutsideTheSearch) {
  expect("puzzlesat solve no.txt --engine native --certify --keep kept --json", 0,
         R"("status":"unsolvable","certified":true)");
  expect("puzzlesat check kept/*.cnf --proof kept/*.drat", 0, "the proof refutes the formula");
  // Without the reversed sign's clauses, or any sign's, the same proof fails.
  expect(
      R"(awk '/a sign is kept/ { n = $5 - 1 } /^p/ { print $1, $2, $3, n } /^[-0-9]/ && ++k <= n' kept/*.cnf >rules.cnf;)"
      "puzzlesat check rules.cnf --proof kept/*.drat",
      1, "invalid");
  expect("puzzlesat solve no.txt --threads 2 --engine native", 0, "unsolvable");
  expect("puzzlesat solve no.txt --threads 2 --engine fc", 2, "--threads goes with");
}

using OneCube = InFolder;

TEST_F(OneCube, KeepsTheGivens) {
  expect("puzzlesat conquer 3-0-0---0-0-0---0-0-2 --cubes 1 --json --out yes", 0,
         R"("solution":[[3,2,1],[2,1,3],[1,3,2]])");
  expect("puzzlesat conquer 1-0--0-2 --cubes 1 --certify --json --out no", 0,
         R"("status":"unsolvable","certified":true)");
}

TEST_F(Conquer, IsUnknownUntilAllCubesAreRefuted) {
  const std::string command = "puzzlesat conquer no.txt --cubes 6 --certify --out cubes ";
  expect(command + "--shard 1/2", 3, "3 of 6 cubes refuted, 3 not yet run");
  const Ran whole = run(command + "--json");
  EXPECT_EQ(whole.code, 0);
  EXPECT_THAT(whole.out, HasSubstr(R"("status":"unsolvable","certified":true)"));
  EXPECT_THAT(whole.out, HasSubstr(R"("cubes":6,"simulated_speed_up":{"16":)"));
  EXPECT_THAT(whole.err, HasSubstr("holds 3 runs already"));
  expect("sed -i 1d cubes/runs.jsonl; " + command + "--shard 1/2", 3, "5 of 6 cubes refuted");
  expect("puzzlesat conquer yes.txt --cubes 6 --certify --out cubes", 2);
}

// The solver kills the whole command at its third cube.
TEST_F(Conquer, ResumesAfterItIsKilled) {
  write("solver",
        "#!/bin/sh\necho >>calls\n[ $(wc -l <calls) = 3 ] && kill -9 $(cat pid) && sleep 9\nexec "
        "cadical -q \"$1\"\n");
  const std::string command =
      "puzzlesat conquer no.txt --cubes 5 --engine 'cmd:sh solver {}' --out cubes";
  expect("sh -c \"echo \\$\\$ >pid; exec " + command + '"', 137);
  const Ran again = run(command);
  EXPECT_EQ(again.code, 0);
  EXPECT_THAT(again.out, HasSubstr("unsolvable"));
  EXPECT_THAT(again.err, HasSubstr("holds 2 runs already; 3 runs to make"));
}

TEST_F(Conquer, PrintsACheckedSolutionByAnyEngine) {
  for (const std::string engine : {"native", "minisat"}) {
    expect(fmt::format(
               "puzzlesat conquer yes.txt --cubes 8 --jobs 2 --engine {0} --out {0} >answer.txt",
               engine),
           0);
    expect("puzzlesat check yes.txt answer.txt", 0, "valid");
  }
  expect("puzzlesat generate tipover --size 5 | puzzlesat conquer - --out board", 2,
         "splits grid puzzles");
}

TEST_F(Conquer, CatchesASpoiledProof) {
  write("cadical",
        "#!/bin/sh\n/usr/bin/cadical \"$@\"\ncode=$?\nfor last; do :; done\ncase $last in *.drat) "
        "printf 'a\\0' >\"$last\" ;; esac\nexit $code\n");
  expect(
      "chmod +x cadical; PATH=$PWD:$PATH puzzlesat conquer no.txt --cubes 2 --engine cadical "
      "--certify --out cubes",
      1, "cube-");
}

}  // namespace
}  // namespace puzzlesat::test
