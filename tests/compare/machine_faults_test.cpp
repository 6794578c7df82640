// A fault of the machine is never a verdict on an engine.
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

class MachineFaults : public InFolder {
 protected:
  // The formula takes 11 kB, and a proof of it more than 200 kB.
  MachineFaults() {
    run("mkdir tmp; puzzlesat generate cnf --size 190 --ratio 4.6 --seed 1 -o hard.cnf");
    write("puzzle.txt", "0<0--0-0\n");
  }

  // The command gets a temporary disk of its own, in memory.
  static std::string on_small_disk(int kilobytes, const std::string& command) {
    return fmt::format("TMPDIR=$PWD/tmp bwrap --dev-bind / / --size {} --tmpfs $PWD/tmp {}",
                       kilobytes << 10, command);
  }

  int recorded_runs() const { return std::stoi(run("cat r/runs*.jsonl | grep -c status").out); }

  void write_class_study(const std::string& first_line = "") const {
    run("mkdir class");
    write("class/honest", "#!/bin/sh\necho 1 2; echo 2 1\n");
    write("s.toml", first_line +
                        "[[instances]]\nfiles = 'puzzle.txt'\n"
                        "[[engines]]\nprograms = 'class'\nformat = 'line'\n");
  }
};

TEST_F(MachineFaults, AProofThatFillsTheDiskIsNotWrongAndIsMadeAgain) {
  const std::string compare = "puzzlesat compare hard.cnf --engines cadical --certify --out r";
  expect(on_small_disk(128, compare), 2, "/tmp is full");
  EXPECT_EQ(recorded_runs(), 0);
  expect(compare, 0, "1 by a checked proof");
}

TEST_F(MachineFaults, SolveNamesAFullDiskOrALimitOnFileSizes) {
  for (const std::string engine : {"cadical", "picosat", "sat"}) {
    const std::string solve = "puzzlesat solve hard.cnf --certify --engine " + engine;
    expect(on_small_disk(128, solve), 2, engine == "sat" ? "cannot write a proof" : "is full");
    expect("ulimit -f 100; " + solve, 2, engine == "sat" ? "cannot write a proof" : "ulimit -f");
  }
}

TEST_F(MachineFaults, ADiskThatIsFullForAMomentSpoilsTheRunOfEverySortOfEngine) {
  run("mkdir bin");
  write("bin/z3",
        "#!/bin/sh\n[ $1 = --version ] && exit\n"
        "head -c 2M /dev/zero > $TMPDIR/big 2> /dev/null; sleep 5 & wait; rm $TMPDIR/big\n"
        "echo unsat\n");
  for (const char* engine : {"z3", "cmd:z3 {}", "program:line:z3 {}", "sat:program:z3 {}"}) {
    const std::string compare =
        fmt::format("puzzlesat compare puzzle.txt --engines '{}' --out r", engine);
    expect("rm -rf r; PATH=$PWD/bin:$PATH; " + on_small_disk(1024, compare), 2, "is full");
    EXPECT_EQ(recorded_runs(), 0) << engine;
  }
}

TEST_F(MachineFaults, AProgramIsBelievedThatTheMachineFailedIt) {
  const std::string solve = "puzzlesat solve puzzle.txt --engine 'program:line:sh solver'";
  write("solver", "cat > /dev/full || echo unsolvable\n");
  expect(solve, 2, "No space left on device");
  write("solver", "echo 'sh: 1: Cannot fork' >&2; exit 2\n");
  expect(solve, 2, "Cannot fork");
  // To use up a usual number of files is the program's own fault.
  write("solver", "echo 'Too many open files' >&2; exit 1\n");
  expect("ulimit -n 1000; " + solve, 3, "Too many open files");
  expect("ulimit -n 100; " + solve, 2, "Too many open files");
}

TEST_F(MachineFaults, NoNumberOfOpenFilesGivesAVerdict) {
  int refusals = 0;
  for (int files = 6; files <= 24; ++files) {
    const Ran ran = run(fmt::format(
        "ulimit -n {}; puzzlesat solve 2\\<0--0-0 --engine cadical:direct --certify", files));
    EXPECT_THAT(ran.code, testing::AnyOf(0, 2)) << files << ran.out << ran.err;
    if (ran.code == 2) EXPECT_THAT(ran.err, HasSubstr("Too many open files")) << files;
    refusals += static_cast<int>(ran.code == 2);
  }
  EXPECT_THAT(refusals, testing::AllOf(testing::Gt(0), testing::Lt(19)));
}

TEST_F(MachineFaults, AStudentWhoFillsTheirOwnFolderHasCrashed) {
  write_class_study();
  write("class/fills", "#!/bin/sh\nexec fallocate -l 300M big\n");
  write("class/pretends", "#!/bin/sh\necho 'bwrap: No space left on device' >&2; exit 1\n");
  expect("puzzlesat study s.toml --out r", 0, "1 of 3 runs decided");
  EXPECT_THAT(read("r/tables/marks.csv"), HasSubstr("\nfills,0,"));
}

TEST_F(MachineFaults, OneWhoFillsTheSharedDiskDoesNotHoldUpTheOthers) {
  write_class_study("sandbox = false\n");
  for (const std::string name : {"a", "z"})
    write("class/" + name, "#!/bin/sh\nexec fallocate -l 2M $TMPDIR/big\n");
  expect(on_small_disk(1024, "puzzlesat study s.toml --out r"), 2, "recorded for 2 runs");
  EXPECT_EQ(recorded_runs(), 1);
}

TEST_F(MachineFaults, ASandboxThatCannotBeMadeIsNotTheStudentsFault) {
  write_class_study();
  run("mkdir bin; ln -s $(command -v bwrap) real-bwrap");
  write("bin/bwrap",
        "#!/bin/bash\n[ ${!#} = true ] && exec ./real-bwrap \"$@\"\n"
        "echo 'bwrap: Creating new namespace failed' >&2; exit 1\n");
  expect("PATH=$PWD/bin:$PATH puzzlesat study s.toml --out r", 2, "new namespace failed");
  EXPECT_EQ(recorded_runs(), 0);
  expect("puzzlesat study s.toml --out r", 0, "1 of 1 run decided");
}

}  // namespace
}  // namespace puzzlesat::test
