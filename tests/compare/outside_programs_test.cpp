// Other people's programs: their versions, their sandbox, their claims and their processes.
#include <set>

#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

class OutsidePrograms : public InFolder {
 protected:
  OutsidePrograms() {
    write("puzzles.txt", "0<0--0-0\n");
    write("board.txt", example_tipover);
  }

  void write_class_study(const std::string& first_line = "") const {
    write("s.toml", first_line +
                        "[[instances]]\nfiles = 'puzzles.txt'\n[[engines]]\nprograms = "
                        "'class'\nformat = 'line'\n");
  }

  const std::string right = "#!/bin/sh\necho 1 2; echo 2 1\n";
  const std::string wrong = "#!/bin/sh\necho 2 1; echo 1 2\n";
};

TEST_F(OutsidePrograms, AnEditedProgramRunsAgain) {
  const std::string compare =
      "puzzlesat compare puzzles.txt --out r --engines 'native,program:line:sh -c ./outer'";
  write("outer", "#!/bin/sh\necho ran >> log\nexec ./inner\n");
  write("inner", right);
  expect(compare, 0);
  expect(compare, 0, "0 runs to make");
  write("inner", wrong);
  expect("puzzlesat resume r", 2, "has changed");
  expect(compare, 1, "1 run to make");
  write("solver", "#!/bin/sh\nexec cadical -q \"$1\"\n");
  expect("puzzlesat compare puzzles.txt --out c --engines 'cmd:./solver {}'", 0);
  write("solver", "#!/bin/sh\nexit 1\n");
  expect("puzzlesat compare puzzles.txt --out c --engines 'cmd:./solver {}'", 0, "Crashed");
}

TEST_F(OutsidePrograms, AClassCannotTouchTheTeachersFilesOrEachOthers) {
  run("mkdir class");
  write("class/honest", right);
  write("class/scratch",
        "#!/bin/sh\necho 1 2 > puzzles.txt; echo 2 1 >> puzzles.txt; cat puzzles.txt\n");
  write("class/copies", "#!/bin/sh\nexec ./class/honest\n");
  write("class/edits", "#!/bin/sh\necho junk >> " + path("r/runs.jsonl") + "; echo junk >> $0\n");
  write("class/online", "#!/bin/sh\n[ $(grep -c : /proc/net/dev) = 1 ] && echo 1 2 && echo 2 1\n");
  write_class_study();
  expect("puzzlesat study s.toml --out r", 0);
  EXPECT_EQ(read("puzzles.txt"), "0<0--0-0\n");
  expect("grep -q junk r/runs.jsonl || [ $(wc -l < class/edits) != 2 ]", 1);
  for (const char* row :
       {"\nhonest,1,", "\nscratch,1,", "\ncopies,0,", "\nedits,0,", "\nonline,1,"})
    EXPECT_THAT(read("r/tables/marks.csv"), HasSubstr(row));
}

// The program's child uses 0.3 s by its own clock, and is then killed with the sandbox.
TEST_F(OutsidePrograms, AKilledSandboxKeepsItsProcessorTime) {
  run("mkdir class");
  write("class/leaves.py", R"(import os, time
reader, writer = os.pipe()
if os.fork() == 0:
    while time.process_time() < 0.3: pass
    os.write(writer, b'done')
    time.sleep(100)
os.read(reader, 4)
print('1 2\n2 1')
)");
  write_class_study();
  expect("puzzlesat study s.toml --out r", 0, "1 of 1 run decided");
  const std::string record = read("r/runs.jsonl");
  const std::string key = "\"cpu_seconds\":";
  EXPECT_GE(std::stod(record.substr(record.find(key) + key.size())), 0.2);
}

TEST_F(OutsidePrograms, WithoutASandboxAClassIsRefusedUnlessTheStudySaysSo) {
  run("mkdir class bin");
  write("class/honest", right);
  write("bin/bwrap", "#!/bin/sh\necho no namespaces >&2; exit 1\n");
  write_class_study();
  expect("PATH=$PWD/bin:$PATH puzzlesat study s.toml --out r", 2,
         "must allow them. If you trust these programs, write 'sandbox = false'");
  write_class_study("sandbox = false\n");
  expect("PATH=$PWD/bin:$PATH puzzlesat study s.toml --out r", 0, "1 of 1 run decided");
}

TEST_F(OutsidePrograms, EverySubmissionHasARow) {
  run("mkdir -p class/folder class/muddle");
  write("class/folder/main.py", "import helper\n");
  write("class/folder/helper.py", "print('1 2\\n2 1')\n");
  write("class/X.PY", "print('1 2\\n2 1')\n");
  write("class/X.java", "not Java\n");
  write("class/unzipped", right);
  write("class/essay.docx", "words\n");
  write("class/raises.py", "raise KeyError('oops')\n");
  run("chmod -x class/unzipped");
  write_class_study();
  expect("puzzlesat study s.toml --out r", 0);
  for (const char* row :
       {"\nfolder,1,", "\nX.PY,1,", "\nX.java,0,", "\nunzipped,1,",
        "\nessay.docx,0,,,,,,\"could not run: it is no", "\nmuddle,0,", "KeyError: 'oops'"})
    EXPECT_THAT(read("r/tables/marks.csv"), HasSubstr(row));
}

TEST_F(OutsidePrograms, OnlyWhatAProgramClaimsIsSaid) {
  run("puzzlesat solve board.txt | tail -n +2 > tips");
  const Ran plain = run("puzzlesat solve board.txt --optimal --engine 'program:json:cat tips'");
  EXPECT_THAT(plain.out, HasSubstr("solved example"));
  EXPECT_THAT(plain.out, Not(HasSubstr("fewest")));
  for (const char* words : {"No solution found within my node limit, giving up",
                            "no solution within 5 moves", "No solution found\\nNode limit reached"})
    expect(fmt::format("puzzlesat solve board.txt --engine 'program:json:printf \"{}\"'", words), 3,
           "unknown");
  expect("puzzlesat solve board.txt --engine 'program:json:echo No solution'", 1,
         "the puzzle has a solution");
  expect("puzzlesat solve puzzles.txt --certify", 0, "no proof is needed");
  expect("puzzlesat solve puzzles.txt --certify --count 2", 0,
         "the proof that this rests on was checked");
}

TEST_F(OutsidePrograms, ASolverIsNoticedWithChildSignalsIgnored) {
  expect("trap '' CHLD; exec puzzlesat solve puzzles.txt --engine cadical --timeout 5", 0, "1<2");
  expect("trap '' CHLD; exec puzzlesat compare puzzles.txt --engines cadical --out r", 0,
         "1 of 1 run decided");
}

TEST_F(OutsidePrograms, NoChildOutlivesAKilledSolve) {
  write(
      "slow",
      "#!/bin/sh\nsleep 100 & echo $! > a\n(setsid sleep 100 & echo $! > b)\ntouch ready; wait\n");
  expect(
      "puzzlesat solve puzzles.txt --engine program:line:./slow & until [ -e ready ]; do sleep "
      "0.05; done; kill -9 $!;"
      "for i in $(seq 100); do grep -qs 'S (sleep' /proc/{$(<a),$(<b)}/status || exit 0; sleep "
      "0.1; done; exit 1",
      0);
}

TEST_F(OutsidePrograms, AFolderNamesNoPlaceAndResumesAfterAMove) {
  run("mkdir old; mv puzzles.txt old");
  write("old/solver", right);
  write("old/s.toml",
        "[[instances]]\nfiles = 'puzzles.txt'\n[[engines]]\nname = ['native', "
        "'program:line:./solver']\n");
  expect(
      "puzzlesat study $PWD/old/s.toml --out $PWD/old/r && puzzlesat compare $PWD/old/puzzles.txt "
      "--out old/c",
      0);
  expect("grep -rl \"$PWD\" old/r old/c", 1);
  expect("mv old new; : > new/r/runs.jsonl; puzzlesat resume new/r", 0, "2 of 2 runs decided");
}

TEST_F(OutsidePrograms, ASeedChangesTheSearchOfEverySatEngine) {
  run("puzzlesat generate futoshiki --size 9 --givens 0.05 --signs 0.2 -o open.txt");
  for (const char* engine :
       {"sat", "cadical", "minisat", "picosat", "cryptominisat5", "clasp", "cmd:cadical -q {}"}) {
    const auto solution = [&](int seed) {
      const Ran ran =
          run(fmt::format("puzzlesat solve open.txt --engine '{}' --seed {}", engine, seed));
      EXPECT_EQ(ran.code, 0) << engine << ran.err;
      return ran.out;
    };
    EXPECT_EQ(solution(1), solution(1)) << engine;
    EXPECT_EQ(std::set({solution(1), solution(2), solution(3)}).size(), 3) << engine;
  }
}

TEST_F(OutsidePrograms, TheLinkedSolversLearnedClausesAreNotItsConflicts) {
  const Stats stats =
      solve(*parse("6:0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,")
                 .puzzle,
            "sat:log", {.count = 200})
          .stats;
  EXPECT_GT(stats.learned.or_zero(), 0);
  EXPECT_EQ(stats.conflicts.value().has_value(), sat::linked_cadical_version().starts_with('3'));
}

}  // namespace
}  // namespace puzzlesat::test
