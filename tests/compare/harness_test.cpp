#include <set>

#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

class Harness : public InFolder {
 protected:
  Harness() {
    write("one.txt", small_futoshiki);
    run("mkdir tmp; puzzlesat generate futoshiki --size 4 --count 12 -o many.txt");
  }

  // The stand-ins note their process numbers, so that the test can see that none is left.
  void stand_in(const std::string& name, const std::string& body) const {
    write(name, "#!/bin/bash\necho $$ >> pids\n" + body + '\n');
  }
  std::string survivors() const {
    return run("for p in $(cat pids); do grep -sqv ') Z' /proc/$p/stat && echo $p; done; ls -A tmp")
        .out;
  }

  // The first three columns of runs.csv, sorted.
  std::vector<std::string> rows(const std::string& folder) const {
    return run("tail -n +2 " + folder + "/runs.csv | cut -d, -f1-3 | sort").lines();
  }

  void expect_each_run_once(const std::string& folder, std::size_t count) const {
    const auto found = rows(folder);
    EXPECT_EQ(std::set(found.begin(), found.end()).size(), count);
    EXPECT_EQ(run("cat " + folder + "/runs*.jsonl").lines().size(), count);
  }
};

TEST_F(Harness, EachMisbehavingSolverBecomesOneRowAndLeavesNothing) {
  stand_in("hangs", "trap '' TERM; while :; do sleep 0.1; done");
  stand_in("forks",
           "setsid sleep 600 > /dev/null 2>&1 & echo $! >> pids; sleep 600 & echo $! >> pids; "
           "cadical -q $1");
  stand_in("crashes", "kill -SEGV $$");
  stand_in("chatters", "yes 'c thinking' | head -n 2000000; cadical -q $1");
  stand_in("floods", "yes 'v 1 2 3'");
  stand_in("denies", "echo s UNSATISFIABLE; exit 20");
  stand_in("invents", "echo s SATISFIABLE; echo v -1 0; exit 10");
  stand_in("stammers", "echo s SATISFIABLE; echo v 1 2; exit 10");
  stand_in("wavers", "cadical -q $1; exit 20");
  stand_in("shrugs", "echo s UNKNOWN");
  stand_in("gorges", "tail /dev/zero");
  std::string engines = "native";
  for (const char* name : {"hangs", "forks", "crashes", "chatters", "floods", "denies", "invents",
                           "stammers", "wavers", "shrugs", "gorges"})
    engines += std::string(",cmd:./") + name;
  expect("TMPDIR=$PWD/tmp puzzlesat compare one.txt --timeout 3 --memory 200 --out r --engines " +
             engines,
         1, "To reproduce: puzzlesat solve r/puzzles.txt --index 1 --engine cmd:./denies");
  EXPECT_THAT(rows("r"), testing::UnorderedElementsAre(
                             "small,native,solved", "small,cmd:./hangs,timeout",
                             "small,cmd:./forks,solved", "small,cmd:./crashes,crashed",
                             "small,cmd:./chatters,solved", "small,cmd:./floods,malformed",
                             "small,cmd:./denies,wrong", "small,cmd:./invents,wrong",
                             "small,cmd:./stammers,malformed", "small,cmd:./wavers,malformed",
                             "small,cmd:./shrugs,unknown", "small,cmd:./gorges,memout"));
  EXPECT_EQ(survivors(), "");
}

TEST_F(Harness, AnAnswerStandsWhateverTheSolverLogs) {
  stand_in("logs", "echo 'Input/output error on a cache, ignored' >&2; cadical -q $1");
  expect("puzzlesat compare one.txt --engines cmd:./logs --out r", 0, "1 of 1 run decided");
}

TEST_F(Harness, AFalseClaimOfTheFewestTipsIsWrong) {
  write("board.txt", "tipover\n@2 . . T\n. . . 1\n. . . 1\n2 . . 1\n");
  expect("puzzlesat compare board.txt --engines sat --out any; cat any/tables/instances.csv", 0,
         ", perhaps not the fewest");
  expect("puzzlesat compare board.txt --optimal --engines native,sat --out r", 0);
  EXPECT_THAT(read("r/tables/instances.csv"), HasSubstr("solved in 1, the fewest"));
  expect(R"(sed -i '/"engine":"sat"/s/"length":1/"length":2/' r/runs.jsonl; puzzlesat report r)", 1,
         "it says that 2 moves are the fewest, and native found a solution of 1");
}

TEST_F(Harness, AgreementTakesTwoEnginesThatDecided) {
  stand_in("stammers", "echo s SATISFIABLE; echo v 1 2; exit 10");
  stand_in("shrugs", "echo s UNKNOWN");
  expect("puzzlesat compare many.txt --engines native,sat --out both", 0,
         "agree on all 12 puzzles");
  const Ran one = run("puzzlesat compare one.txt --engines native,cmd:./stammers --out one");
  EXPECT_THAT(one.out,
              testing::AllOf(HasSubstr("No puzzle was decided by two"), Not(HasSubstr("agree"))));
  expect("puzzlesat compare one.txt --engines cmd:./shrugs,cmd:./stammers --out none", 0,
         "Nothing was decided");
  EXPECT_THAT(read("none/report.html"), Not(HasSubstr("finding good")));
}

// The first run waits to be disturbed, and every later one answers at once.
TEST_F(Harness, ARunThatIsDisturbedFromOutsideIsMadeAgain) {
  stand_in("waits",
           "[ -e family ] && exec cadical -q $1; echo $(cut -d' ' -f4 /proc/$PPID/stat) $PPID $$ > "
           "f; mv f family; sleep 600");
  for (const std::string disturbance :
       {"kill -STOP $supervisor $worker $solver; sleep 0.2; kill -CONT $solver $worker $supervisor",
        "kill -TERM $worker", "kill -TERM $solver", "kill -STOP $worker", "kill -STOP $solver"}) {
    expect(
        "rm -rf family r; TMPDIR=$PWD/tmp puzzlesat compare one.txt --engines cmd:./waits "
        "--timeout 20 --out r & "
        "until [ -e family ]; do sleep 0.02; done; read supervisor worker solver < family; " +
            disturbance + "; wait $!",
        0);
    EXPECT_THAT(rows("r"), testing::ElementsAre("small,cmd:./waits,solved")) << disturbance;
  }
  EXPECT_EQ(survivors(), "");
}

TEST_F(Harness, ARecordOfAnotherExperimentIsLeftOut) {
  write("a.txt", "futoshiki same\n0<0--0-0\n");
  write("b.txt", "futoshiki same\n2<0--0-0\n");
  expect("puzzlesat compare a.txt --out a && puzzlesat compare b.txt --out b", 0);
  const Ran ran = run("cp b/runs.jsonl a; puzzlesat report a");
  EXPECT_EQ(ran.code, 3);
  EXPECT_THAT(ran.err,
              HasSubstr("a/runs.jsonl:1: left out: the run belongs to another experiment"));
  EXPECT_TRUE(rows("a").empty());
  expect("rm b/puzzles.txt; puzzlesat report b", 0, "b/puzzles.txt is missing");
  expect("puzzlesat resume b", 2, "lacks the puzzle same");
  expect("puzzlesat compare b.txt --out b > /dev/null && puzzlesat solve b/puzzles.txt", 0,
         "unsolvable same");
}

TEST_F(Harness, OneWriterNeedsNoLocks) {
  const std::string preload =
      "ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=" PUZZLESAT_BINARY_DIR
      "/tests/libno-locks.so ";
  expect(preload + "puzzlesat compare many.txt --out r", 0, "36 of 36 runs decided");
}

TEST_F(Harness, TheDefaultMemoryIsSharedAmongJobsAndRecorded) {
  const auto limit_with = [&](int jobs) {
    return std::stod(run(fmt::format("puzzlesat compare one.txt --engines native --jobs {0} --out "
                                     "r{0} > /dev/null; tail -1 r{0}/runs.csv | cut -d, -f32",
                                     jobs))
                         .out);
  };
  EXPECT_NEAR(limit_with(1), 4 * limit_with(4), 4);
}

TEST_F(Harness, SlurmGetsArraysThatFitAndItsWaitEndsInTheReport) {
  stand_in("denies", "echo s UNSATISFIABLE; exit 20");
  stand_in("scontrol", "echo 'MaxArraySize            = 3'");
  stand_in("sbatch", R"(echo "$*" >> calls; echo 'sbatch: warning: no account' >&2; echo Submitted
    last=$(grep -o 'array=1-[0-9]*' <<< "$*" | cut -d- -f2); while [[ $1 == --* ]]; do shift; done
    for id in $(seq $last); do SLURM_ARRAY_TASK_ID=$id sh "$@" > /dev/null 2>&1; done)");
  const Ran ran =
      run("PATH=$PWD:$PATH puzzlesat compare many.txt --engines native,cmd:./denies --memory 300 "
          "--slurm 5 --sbatch=--wait --out r");
  EXPECT_EQ(ran.code, 1) << ran.err;
  EXPECT_THAT(ran.out, HasSubstr("WRONG"));
  EXPECT_THAT(ran.err, HasSubstr("warning: no account"));
  EXPECT_THAT(run("grep -o -e 'array=[-0-9]*' -e 'mem=[0-9]*M' calls").lines(),
              testing::ElementsAre("array=1-2", "mem=500M", "array=1-2", "mem=500M", "array=1-1",
                                   "mem=500M"));
  expect_each_run_once("r", 24);
}

TEST_F(Harness, GoesOnAfterAKillAndATornLine) {
  stand_in(
      "slow",
      "[ -e stall ] && [ $(wc -l < pids) -gt 3 ] && { touch stalled; sleep 600; }; cadical -q $1");
  const std::string command =
      "TMPDIR=$PWD/tmp puzzlesat compare many.txt --engines native,cmd:./slow --timeout 100 --jobs "
      "2 --out r";
  expect("touch stall; " + command + " & until [ -e stalled ]; do sleep 0.05; done; " + command +
             "; second=$?; kill -9 $!; sleep 0.5; exit $second",
         2, "another comparison is writing");
  EXPECT_EQ(survivors(), "");
  expect("puzzlesat report r", 3, "missing: cmd:./slow on futoshiki-4-1-");
  expect("rm stall; truncate -s -20 r/runs.jsonl; " + command, 0, "already");
  expect_each_run_once("r", 24);
}

TEST_F(Harness, OtherSettingsOrPuzzlesAreNeverMixedIn) {
  expect("puzzlesat compare one.txt --out r", 0, "The engines agree");
  expect("puzzlesat compare one.txt --out r --timeout 5", 2, "it was run with --timeout 10");
  expect("puzzlesat compare many.txt --out r", 2, "other puzzles");
  expect("puzzlesat compare one.txt --out s --timeout 5 && puzzlesat report r s", 2,
         "cannot be merged");
  expect("mkdir t; cp many.txt t/puzzles.txt; puzzlesat compare one.txt --out t", 2,
         "would be overwritten");
}

TEST_F(Harness, LeavesOtherFilesAloneAndDoesNotReadItsOwn) {
  expect("mkdir mine; echo mine > mine/runs.csv; puzzlesat compare one.txt --out mine", 2,
         "no experiment.json");
  expect("mkdir in; cp one.txt in; cd in; puzzlesat compare . && puzzlesat compare .", 0,
         "0 runs to make");
}

TEST_F(Harness, ShardsShareTheRunsOut) {
  expect("for i in 1 2 3; do puzzlesat compare many.txt --shard $i/3 --out r & done; wait", 0);
  expect_each_run_once("r", 36);
  expect(
      "puzzlesat compare many.txt --shard 1/2 --out a && puzzlesat compare many.txt --shard 2/2 "
      "--jobs 2 --out b",
      0, "18 runs missing");
  expect("puzzlesat report a b", 0, "36 of 36 runs decided");
  EXPECT_EQ(rows("a"), rows("r"));
  expect("puzzlesat report a b && rm -r b && puzzlesat compare many.txt --out a", 0,
         "0 runs to make");
  EXPECT_EQ(rows("a"), rows("r"));
  EXPECT_THAT(read("a/report.html"), Not(HasSubstr("more than once")));
}

TEST_F(Harness, SaysWhoIsUncertifiedAndWhoWasSkipped) {
  write("mixed.txt", "2<0--0-0\n" + example_planks);
  const Ran ran =
      run("puzzlesat compare mixed.txt --certify --engines fc,sat,cadical,minisat --out r");
  EXPECT_EQ(ran.code, 3) << ran.err;
  EXPECT_THAT(ran.out, HasSubstr("minisat has no checked proof"));
  EXPECT_THAT(ran.out, Not(HasSubstr("cadical writes no")));
  EXPECT_THAT(ran.out, HasSubstr("1 by a checked proof"));
  EXPECT_THAT(ran.out, HasSubstr("fc does not apply to planks"));
}

TEST_F(Harness, NamesStayText) {
  write("odd.txt", "futoshiki =cmd|<script>alert(1)</script>\n. .\n. .\n");
  write("x'`touch pwned`", "#!/bin/sh\nexec cadical -q $1\n");
  expect(R"(puzzlesat compare odd.txt --engines "native,cmd:\"./x'\`touch pwned\`\"" --out r)", 0);
  EXPECT_THAT(read("r/runs.csv"), HasSubstr("\n'=cmd|"));
  EXPECT_THAT(read("r/report.html"), Not(HasSubstr("<script>alert")));
  EXPECT_EQ(run("find . -name pwned").out, "");
  EXPECT_EQ(run("ls r/plots/futoshiki-cactus.*").lines().size(), 4);
}

TEST_F(Harness, WithoutGnuplotTheTablesStillCome) {
  expect("PATH=/nowhere " PUZZLESAT_BINARY_DIR "/puzzlesat compare one.txt --out r", 0,
         "gnuplot is not installed");
  EXPECT_THAT(read("r/report.html"), HasSubstr("PAR-2"));
}

}  // namespace
}  // namespace puzzlesat::test
