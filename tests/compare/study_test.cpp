#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using testing::ElementsAre;

class Studies : public InFolder {
 protected:
  // The distinct rows of a CSV file, cut down to some columns.
  std::vector<std::string> columns(const std::string& file, const std::string& names) const {
    return run(fmt::format("python3 -c \"import csv; [print(*[row[n] for n in '{}'.split()], "
                           "sep='|') for row in csv.DictReader(open('{}'))]\" | LC_ALL=C sort -u",
                           names, file))
        .lines();
  }
};

const std::string small_study = R"(timeout = 5
baseline = "native"
[[instances]]
generate = "futoshiki"
unplanted = true
size = 5
signs = { from = 0.1, to = 0.9, step = 0.4 }
count = 6
[[engines]]
name = "native"
[[engines]]
name = "minisat"
label = "random"
encoding = ["order+presolve=off", "log"]
arguments = ["-rnd-freq=0.5"]
seed = [1, 2]
)";

TEST_F(Studies, RunEveryCombinationAndSayWhatWasInForce) {
  write("s.toml", small_study);
  const Ran ran = run("puzzlesat study s.toml --out r --jobs 2");
  ASSERT_EQ(ran.code, 0) << ran.err;
  EXPECT_THAT(ran.err, HasSubstr("90 runs to make"));
  EXPECT_THAT(ran.out, HasSubstr("On futoshiki, native is best: it decided 18 of 18"));
  EXPECT_THAT(ran.out, HasSubstr("times as fast as random log (95% interval"));
  EXPECT_THAT(
      columns("r/runs.csv", "label encoding seed"),
      ElementsAre("native||", "random|log+amo=auto+presolve=off+implied=off+numbering=plain|1",
                  "random|log+amo=auto+presolve=off+implied=off+numbering=plain|2",
                  "random|order+amo=auto+presolve=off+implied=on+numbering=tuned|1",
                  "random|order+amo=auto+presolve=off+implied=on+numbering=tuned|2"));
  EXPECT_THAT(columns("r/runs.csv", "size signs unplanted"),
              ElementsAre("5|0.1|true", "5|0.5|true", "5|0.9|true"));
  EXPECT_THAT(columns("r/runs.csv", "instance"),
              testing::Contains("futoshiki-size5-signs0.5-unplanted-6"));
  EXPECT_THAT(columns("r/runs.csv", "engine nodes"), testing::Contains("minisat|"));
  EXPECT_THAT(columns("r/runs.csv", "engine decisions"), Not(testing::Contains("minisat|")));
  EXPECT_THAT(columns("r/tables/seeds.csv", "engine seeds"),
              ElementsAre("random log|2", "random order+presolve=off|2"));
  EXPECT_THAT(read("r/tables/scores.tex"), HasSubstr("\\toprule"));
  // The seed reaches the solver.
  EXPECT_GT(columns("r/runs.csv", "instance encoding decisions").size(), 18 * 3);
}

TEST_F(Studies, ASweepShowsWhereHalfAreSolvable) {
  write("s.toml", replaced(small_study.substr(0, small_study.rfind("[[engines]]")), "count = 6",
                           "count = 20"));
  expect("puzzlesat study s.toml --out r", 0, "crosses a half at signs = 0.");
}

TEST_F(Studies, WideningRunsOnlyWhatIsNewAndNarrowingLosesNothing) {
  write("s.toml", small_study);
  run("sed -i '/minisat/,$d' s.toml; echo 'name = \"fc\"' >> s.toml; cp s.toml first.toml");
  expect("puzzlesat study s.toml --out r", 0, "36 runs to make");
  expect("sed -i 's/size = 5/size = [4, 5]/' s.toml; puzzlesat study s.toml --out r", 0,
         "36 runs already; 36 runs to make");
  expect("sed -i 's/\"fc\"/[\"sat\", \"fc\"]/' s.toml; puzzlesat study s.toml --out r", 0,
         "72 runs already; 36 runs to make");
  expect("puzzlesat study first.toml --out r", 0, "Not shown: 72 runs");
  expect("puzzlesat study s.toml --out r", 0, "108 runs already; 0 runs to make");
  expect("sed -i 's/timeout = 5/timeout = 6/' s.toml; puzzlesat study s.toml --out r", 2,
         "it was run with --timeout 5");
  EXPECT_EQ(run("cat r/runs*.jsonl").lines().size(), 108);
}

TEST_F(Studies, SurviveAKill) {
  write("slow",
        "#!/bin/bash\necho >> calls; [ $(wc -l < calls) = 5 ] && { touch stalled; sleep 600; }; "
        "exec cadical -q $1\n");
  write("s.toml",
        small_study.substr(0, small_study.find("name = \"minisat")) + "name = \"cmd:./slow\"\n");
  expect(
      "puzzlesat study s.toml --out r & until [ -e stalled ]; do sleep 0.02; done; kill -9 $!; "
      "wait; puzzlesat study s.toml --out r",
      0, "36 of 36 runs decided");
  EXPECT_EQ(run("cat r/runs*.jsonl").lines().size(), 36);
}

TEST_F(Studies, AMistakeInTheFileHasItsLine) {
  const std::vector<std::array<std::string, 3>> cases{
      {"timeout", "timout", "s.toml:1: there is no key 'timout' here; the nearest is 'timeout'"},
      {"signs", "sings", "s.toml:7: there is no key 'sings' here; the nearest is 'signs'"},
      {"generate", "genrate",
       "s.toml:4: there is no key 'genrate' here; the nearest is 'generate'"},
      {"step =", "stp =", "s.toml:7: there is no key 'stp' here; the nearest is 'step'"},
      {"step = 0.4", "step = 0", "s.toml:7: a range must rise"},
      {"to = 0.9", "to = 1.5", "s.toml:7: --signs takes a number from 0 to 1"},
      {"= \"native\"\n[[i", "= \"nativ\"\n[[i",
       "s.toml:2: no engine has the label 'nativ'; the nearest is 'native'"},
      {"\"log\"", "\"log+amo=binary\"", "s.toml:14: the switch amo does not apply"},
      {"[1, 2]", "[1, 1]", "s.toml:16: 'seed' has a value twice"},
      {"size = 5", "size = five", "s.toml:6: "},
      {"[[instances]]", "[instances]", "s.toml:3: a study needs at least one table [[instances]]"},
      {"minisat", "minisut", "s.toml:12: there is no engine"}};
  for (const auto& [from, to, message] : cases) {
    write("s.toml", replaced(small_study, from, to));
    expect("puzzlesat study s.toml --out r", 2, message);
  }
  EXPECT_EQ(run("ls").out, "s.toml\n");
}

TEST_F(Studies, AMalformedFileIsAnError) {
  for (const char* text : {"[[éngines]]", "[ \n", "a = [}", "[[=]]", "a = \u030C"}) {
    write("bad.toml", text);
    expect("puzzlesat study bad.toml --out bad", 2, "bad.toml:");
  }
}

// `resume` finishes a stored folder. Its study measures again with this build, and keeps the old
// runs.
TEST_F(Studies, AStoredFolderOfEachFormatStillOpens) {
  for (const auto& [format, runs, formula] : {std::tuple(2, 12, "order"), {3, 8, "sudoku"}}) {
    run(fmt::format("rm -rf results; cp -r '{}/tests/stored/format-{}/.' .", source_folder,
                    format));
    expect("puzzlesat report results", 0, fmt::format("{0} of {0} runs decided", runs));
    const Ran resumed = run("sed -i '$d' results/runs.jsonl; puzzlesat resume results");
    EXPECT_EQ(resumed.code, 0);
    EXPECT_THAT(resumed.err, HasSubstr("1 run to make"));
    EXPECT_THAT(resumed.out, HasSubstr("made with different builds of puzzlesat"));
    expect("puzzlesat study study.toml --out results", 0, fmt::format("Not shown: {} runs", runs));
    EXPECT_EQ(run("cat results/runs.jsonl").lines().size(), 2 * runs);
    expect(fmt::format("puzzlesat check {0}.cnf {0}.out", formula), 0,
           "keeps the rules of the puzzle");
  }
}

TEST_F(Studies, AProgramWhoseHashWasNotStoredIsRunAgain) {
  run("cp -r '" + source_folder + "/tests/stored/format-1/results' r");
  run(R"(sed -i 's/"sat"/"cadical"/g' r/*.json*)");
  expect("puzzlesat resume r", 0, "Not shown: 3 runs");
  expect("puzzlesat resume r", 0, "0 runs to make");
  EXPECT_EQ(run("cat r/runs.jsonl").lines().size(), 8 + 3);
}

TEST_F(Studies, AStoredFolderOfFormatFourKeepsItsMeasure) {
  run("cp -r '" + source_folder + "/tests/stored/format-4/.' .");
  expect("puzzlesat report results", 0, "by nodes, fc-mrv needs fewer nodes than backtrack");
}

TEST_F(Studies, MarkAFolderOfPrograms) {
  run("mkdir -p class/work; printf '0<0--0-0\\n2<0--0-0\\n' > class/set.txt");
  write("class/work/ada b's",
        "#!/bin/sh\ngrep -q ^2 && echo unsolvable || printf '1 2\\n2 1\\n'\n");
  write("class/work/denies", "#!/bin/sh\necho No solution; exit 1\n");
  write("class/work/guesses.py", "print('2 1')\nprint('1 2')\n");
  write("class/work/raises.py", "raise KeyError('oops')\n");
  write("class/work/sleeps", "#!/bin/sh\nsleep 100\n");
  write("class/work/silent", "#!/bin/sh\n");
  write("class/s.toml",
        "timeout = 2\n[[instances]]\nfiles = 'set.txt'\n[[engines]]\nprograms = 'work'\nformat = "
        "'line'\n");
  expect("puzzlesat study class/s.toml --out r --jobs 2", 1, "KeyError: 'oops'");
  EXPECT_THAT(
      run("tail -n +2 r/tables/marks.csv").lines(),
      ElementsAre(
          "ada b's,2,0,0,0,0,,",
          "denies,1,1,0,0,0,set.txt#1,\"it says unsolvable, and the puzzle has a solution "
          "(counterexample: [[1,2],[2,1]])\"",
          testing::StartsWith(
              "guesses.py,0,2,0,0,0,set.txt#1,\"the engine's solution is wrong: a sign is broken"),
          "raises.py,0,0,2,0,0,,the program ended with exit code 1: KeyError: 'oops'",
          "silent,0,0,0,0,2,,the program printed no answer", "sleeps,0,0,0,2,0,,"));
  expect("echo '# resubmitted' >> class/work/silent; puzzlesat study class/s.toml --out r", 1,
         "; 2 runs to make");
}

TEST_F(Studies, AProgramGetsItsPuzzleAsAFileOrAsText) {
  for (const std::string command :
       {"puzzlesat solve {}", "puzzlesat solve {text} --json", "puzzlesat solve -"})
    expect("puzzlesat solve '0<0--0-0' --engine 'program:unequal:" + command + "'", 0, "1<2--2-1");
  expect("puzzlesat solve '@2 . . T' --engine 'program:heights:puzzlesat solve -'", 0,
         "tip (1,1) east");
  expect("puzzlesat solve '@2 . . T' --engine program:line:cat", 2, "does not apply");
  expect("puzzlesat solve '0<0--0-0' --engine program:lime:cat", 2, "no format 'lime'");
}

TEST_F(Studies, LabelsStayText) {
  const std::string odd = R"(=1+`touch pwned`<b>\\input{x}&_%#~^$ ../é中)";
  write("s.toml",
        replaced(replaced(small_study, "random", odd), "count = 6", "label = \"" + odd + '"'));
  expect("puzzlesat study s.toml --out r", 0);
  EXPECT_THAT(read("r/report.html"), Not(HasSubstr("<b>")));
  EXPECT_THAT(read("r/tables/scores.csv"), HasSubstr("\n'=1+"));
  EXPECT_EQ(run("find . -name pwned; ls").out, "r\ns.toml\n");
  if (run("command -v pdflatex").code != 0) GTEST_SKIP() << "pdflatex is not installed";
  expect(
      R"({ echo '\documentclass{article}\usepackage{booktabs}\begin{document}'; for t in r/tables/*.tex; do echo "\\input{$t}"; done;
            echo '\end{document}'; } > all.tex; pdflatex -halt-on-error all.tex)",
      0, "Output written");
}

TEST_F(Studies, AFamilyOfFormulasComesWithItsManifest) {
  write("s.toml", small_study);
  expect("puzzlesat encode s.toml --out p --encoding order", 0, "presolve has already decided");
  EXPECT_EQ(run("puzzlesat encode s.toml --out f --compress xz; ls f/*.cnf.xz").lines().size(), 36);
  expect(
      "IFS=, read file instance variables clauses rest < <(sed -n 2p f/manifest.csv); xzcat "
      "f/$file | grep -x \"p cnf $variables $clauses\" && "
      "xzcat f/$file | cadical -q | puzzlesat check f/$file -",
      0, "keeps the rules");
  EXPECT_EQ(run("puzzlesat encode s.toml --out g --compress gz --encoding order+presolve=off && "
                "gzip -t g/*.gz")
                .err,
            "");
}

}  // namespace
}  // namespace puzzlesat::test
