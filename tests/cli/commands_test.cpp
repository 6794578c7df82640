#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

class Cli : public InFolder {
 protected:
  Cli() {
    write("f.txt", small_futoshiki);
    write("t.txt", example_tipover);
    write("p.txt", example_planks);
  }
};

TEST_F(Cli, EachCommandHasHelpWithAnExample) {
  for (const std::string name : {"solve", "encode", "check", "compare", "report", "study", "resume",
                                 "generate", "reduce", "convert", "draw", "talk"})
    expect("puzzlesat " + name + " --help", 0, "Examples:\n  ");
}

TEST_F(Cli, BadUsageIsExitTwo) {
  expect("puzzlesat", 2, "Usage");
  expect("puzzlesat solv f.txt", 2, "no command 'solv'");
  expect("puzzlesat solve f.txt --time 1", 2, "--time");
  expect("puzzlesat solve f.txt --timeout nan", 2, "--timeout takes a number");
  expect("puzzlesat solve f.txt --count 0", 2, "--count takes");
  expect("puzzlesat solve f.txt --engine sat:nope", 2, "no encoding 'nope'");
  expect("puzzlesat solve f.txt --engine cmd:no-such-solver", 2, "not installed");
  expect("puzzlesat solve p.txt --engine fc", 2, "does not apply to planks");
  expect("puzzlesat solve 2026-01.txt", 2, "cannot read 2026-01.txt");
  expect("puzzlesat solve 0-0-0---0", 2, "put a one-line board in quotes");
  expect("puzzlesat solve 0", 2, "put a one-line board in quotes");
  expect("puzzlesat encode p.txt", 2, "needs --horizon");
  expect("puzzlesat convert t.txt --to line", 2, "cannot express tipover");
}

TEST_F(Cli, AnswersComeInTheInputsNotation) {
  EXPECT_EQ(run("puzzlesat solve '0-0<-0-0' 2:0R,0,0,0, '2<0--0-0'").out,
            "1-2<-2-1\n2:2R,1,1,2,\nunsolvable argument\n");
  expect("puzzlesat solve t.txt --optimal", 0,
         "solved example: 2 tips, the fewest\n  1. tip (4,1) east\n  2. tip (4,5) north\n#");
}

TEST_F(Cli, AnAnswerThatIsAJsonStringIsRefusedWithItsLine) {
  write("quoted.txt", "\"{}\"\n");
  const Ran ran = run("puzzlesat check f.txt quoted.txt");
  EXPECT_NE(ran.code, 0);
  EXPECT_THAT(ran.out + ran.err, testing::HasSubstr("quoted.txt:1: an answer in JSON must be"));
}

TEST_F(Cli, JsonHasTheKeysOfTheContract) {
  expect(
      "puzzlesat solve t.txt --json --optimal --certify", 0,
      R"({"instance":"example","puzzle":"tipover","engine":"auto","status":"solved","solution":[[4,1,"E"],[4,5,"N"]],"certified":true,"optimal":true,"seconds":0.)");
  expect("puzzlesat solve p.txt --json", 0,
         R"("solution":[[[1,1,1,2],[1,2,1,3]],[[1,2,1,3],[1,3,2,3]]])");
  expect("puzzlesat solve 0-0--0-0 --json --count all", 0, R"(]],"count":2,"exact":true,)");
  expect("puzzlesat solve 0-0--0-0 --json --count 2", 0, R"("count":2,"exact":false,)");
  expect("puzzlesat solve f.txt --json", 0, R"("variables":null,)");
  expect("puzzlesat solve f.txt --json", 0, R"("route":"native")");
  expect("puzzlesat solve f.txt --json --engine sat --encoding direct+amo=binary", 0,
         R"("encoding":"direct+amo=binary+presolve=off+implied=off+numbering=plain")");
  expect("puzzlesat solve '2<0--0-0' --json --certify --engine fc", 3, R"("certified":false)");
}

TEST_F(Cli, ABadPuzzleDoesNotStopTheBatch) {
  write("batch.txt", "0-0<-0-0\n0-0<-0\n0-0>-0-0\n");
  const Ran ran =
      run("puzzlesat generate futoshiki --size 9 --givens 0 | puzzlesat solve batch.txt - --count "
          "all --timeout 0.05 --json | cut -d, -f4; exit ${PIPESTATUS[1]}");
  EXPECT_EQ(ran.code, 2);
  EXPECT_THAT(ran.err, HasSubstr("batch.txt:2: "));
  EXPECT_THAT(ran.lines(), testing::ElementsAre(HasSubstr("solved"), HasSubstr("error"),
                                                HasSubstr("solved"), HasSubstr("unknown")));
}

TEST_F(Cli, CheckTakesWhatSolvePrints) {
  run("mkdir all; cp ?.txt all; puzzlesat generate futoshiki --size 5 --count 2 -o g; echo '@T' > "
      "all/zero");
  for (const std::string format : {"grid", "line", "unequal", "blocks", "csv-blocks", "pairs",
                                   "start-rel", "packed", "fut", "counted", "sign-list"})
    run(fmt::format("puzzlesat convert g --to {0} -o all/{0}", format));
  for (const std::string options : {"", "--json", "--optimal --certify"}) {
    const Ran ran = run("puzzlesat solve all " + options + " | puzzlesat check all -");
    EXPECT_EQ(ran.code, 0) << ran.out << ran.err;
    EXPECT_EQ(ran.lines().size(), 26);
  }
}

TEST_F(Cli, CheckRejectsSpoiledSolutions) {
  expect("puzzlesat check '0-0<-0-0' '2-1<-1-2'", 1, "a sign is broken");
  expect("puzzlesat check '0-0<-0-0' '1-9<-2-1'", 1, "above the order");
  expect("printf '1 2\\n2 0' | puzzlesat check '0-0<-0-0'", 1, "a blank");
  expect("puzzlesat solve t.txt | sed s/north/south/ | puzzlesat check t.txt -", 1,
         "tip 2, of (4,5): the crate would fall off");
  expect(R"(echo '[[4,1,"E"],[4,5,"Q"]]' | puzzlesat check t.txt - --json)", 1,
         R"("status":"invalid")");
  expect("puzzlesat solve p.txt | head -2 | puzzlesat check p.txt -", 1,
         "cannot walk to the target");
  expect("echo Segmentation fault | puzzlesat check '@T\n' -", 1, "holds no answer");
  expect("echo unknown | puzzlesat check f.txt -", 3, "undecided");
  expect("puzzlesat solve f.txt f.txt | puzzlesat check f.txt -", 2, "more answers than puzzles");
}

TEST_F(Cli, AFailedWriteLeavesTheOldFile) {
  write("old", "old");
  expect("ulimit -f 1; puzzlesat encode t.txt -o old", 2, "cannot write old");
  expect("puzzlesat solve missing.txt -o old", 2);
  expect("puzzlesat convert f.txt t.txt --to line -o old", 2, "was not written");
  expect("puzzlesat solve old -o ./old", 2, "would be lost");
  EXPECT_EQ(read("old"), "old");
  expect("puzzlesat solve f.txt -o no/such/file", 2, "cannot write no/such/file");
  expect("puzzlesat solve f.txt -o /dev/full", 2, "No space left");
  expect("puzzlesat solve f.txt > /dev/full", 2, "No space left");
  expect("(echo first; puzzlesat solve 0-0--0-2 -o /dev/stdout) > both; cat both", 0,
         "first\n2-1--1-2\n");
}

TEST_F(Cli, NoInputIsReplacedBySomethingLess) {
  run("mkdir set; cat f.txt f.txt > set/a.txt; printf 'p cnf 1 1\\n1 0\\n' > x.cnf; puzzlesat "
      "reduce x.cnf | puzzlesat solve - -o a; puzzlesat solve t.txt -o t.svg");
  const std::string before = run("cat set/a.txt f.txt a t.svg").out;
  for (const std::string command :
       {"solve set -o set/a.txt", "solve - -o f.txt < f.txt", "reduce x.cnf --lift a -o a",
        "reduce x.cnf --lift - -o a < a", "convert set/a.txt --index 1 --to line -o set/a.txt",
        "draw t.txt --answer t.svg -o t.svg"})
    expect("puzzlesat " + command, 2, "would be lost");
  expect(
      "puzzlesat generate futoshiki --size 9 --givens 0 | puzzlesat solve - --count all --timeout "
      "0.01 -o a",
      3, "left as it was");
  EXPECT_EQ(run("cat set/a.txt f.txt a t.svg").out, before);
  expect("puzzlesat convert set/a.txt --to line -o set/a.txt && wc -l < set/a.txt", 0, "2");
}

TEST_F(Cli, MessagesStayOutOfTheOutputWhenAStreamIsClosed) {
  for (const std::string closed : {"2>&-", ">&- 2>&-", "<&- >&- 2>&-"}) {
    run("printf 'A title\\n0-0--0-2\\n' > titled; puzzlesat solve titled -o out " + closed);
    EXPECT_EQ(read("out"), "2-1--1-2\n");
  }
  expect("puzzlesat solve f.txt >&-", 2, "cannot write standard output");
}

TEST_F(Cli, GeneratingStopsAtItsLimit) {
  expect("puzzlesat generate futoshiki --size 48 --timeout 0.2", 3, "time limit reached");
}

TEST_F(Cli, ABoardTooLargeToDrawIsRefused) {
  expect(
      "puzzlesat generate tipover --size 1000 --density 0.6 | puzzlesat draw - -o x.svg; ls x.svg",
      2, "too large to draw");
}

#ifndef __SANITIZE_ADDRESS__  // The sanitizer reserves terabytes of address space.
TEST_F(Cli, RunningOutOfAddressSpaceIsUnknown) {
  run("puzzlesat generate futoshiki --size 40 --givens 0 --signs 0.5 -o big");
  for (const int megabytes : {150, 200, 300})
    expect(fmt::format("ulimit -v {}000; puzzlesat solve big --engine sat:direct --memory 9000",
                       megabytes),
           3, "out of memory");
  // A thread's stack is as large as the limit on the main one, so here none can start.
  expect("ulimit -v 1000000 -s 2000000; puzzlesat solve big --json", 0, R"("route":"native")");
}
#endif

TEST_F(Cli, AClosedPipeEndsItQuietly) {
  const Ran ran = run("yes 0-0--0-2 | puzzlesat solve - | head -1");
  EXPECT_EQ(ran.out, "2-1--1-2\n");
  EXPECT_EQ(ran.err, "");
}

TEST_F(Cli, OversizedInputIsRefusedInLittleMemory) {
#ifndef __SANITIZE_ADDRESS__  // The sanitizer reserves terabytes of address space.
  const std::string limit = "ulimit -v 1048576; ";
#else
  const std::string limit;
#endif
  expect(limit + "truncate -s 1100M huge; puzzlesat solve huge", 2, "larger than the limit");
  expect(limit + "puzzlesat solve /dev/zero", 2, "not a text file");
  expect(limit + "yes | tr -d '\\n' | puzzlesat solve -", 2, "longer than the limit");
  expect(limit + "{ echo tipover; yes $(printf '%08000d' 0) | head -7000; } | puzzlesat solve -", 2,
         "more cells than the limit");
  expect(limit +
             "{ echo @1 T $(yes 1 | head -598); yes $(yes 2 2 . . | head -150) | head -600; } | "
             "puzzlesat encode -",
         2, "too large");
  expect(limit + "puzzlesat encode p.txt --horizon 1000000000", 2, "too large");
}

TEST_F(Cli, AFormulaGoesThroughTipOverAndBack) {
  expect(
      "puzzlesat generate cnf --size 8 --ratio 3 -o f.cnf && puzzlesat reduce f.cnf -o board && "
      "puzzlesat solve board -o answer && puzzlesat reduce f.cnf --lift answer | puzzlesat check "
      "f.cnf -",
      0, "valid");
  expect("head -5 answer | puzzlesat reduce f.cnf --lift -", 1, "does not solve");
}

TEST_F(Cli, PicturesKeepNamesAsText) {
  write("odd.txt",
        "tipover <b>&\n# label 1 1 1 2 clause <i>\n# label 9 9 9 9 clause off\n@2 . . T\n");
  for (const std::string file : {"x.svg", "x.html"}) {
    expect("puzzlesat draw odd.txt --solution -o " + file, 0);
    EXPECT_THAT(read(file), testing::AllOf(HasSubstr("&lt;b&gt;&amp;"), HasSubstr("&lt;i&gt;"),
                                           Not(HasSubstr("<b>")), Not(HasSubstr(">off<"))));
  }
  expect("puzzlesat draw f.txt -o x.png", 2, ".svg or .html");
}

// Boards of six columns look like a Futoshiki of order 6, and puzzles of one cell like anything.
TEST_F(Cli, BatchesOfBareNumbersReadBackAsWritten) {
  Random random(14);
  std::string boards;
  for (int count = 0; count < 300; ++count) {
    const int rows = random.between(1, 6);
    boards += random_tipover(rows, random.pick<int>({6, 6, 6, 4}), random).to_text();
  }
  write("boards.txt", boards);
  write("grids.txt", "1:0,\n1:1,\n2:0,0L,0,0,\n1:1,\n2:1,0,0,0,\n1:0,\n");
  for (const auto& [file, own, format] : {std::array{"boards.txt", "tipover", "heights"},
                                          {"grids.txt", "grid", "line"},
                                          {"grids.txt", "grid", "blocks"},
                                          {"grids.txt", "grid", "fut"},
                                          {"grids.txt", "grid", "counted"},
                                          {"grids.txt", "grid", "packed"},
                                          {"grids.txt", "grid", "lists"},
                                          {"grids.txt", "grid", "sign-list"},
                                          {"grids.txt", "grid", "csv-blocks"}})
    expect(
        fmt::format("puzzlesat convert {0} --to {2} -o there && puzzlesat convert there --to {1} "
                    "-o back && "
                    "puzzlesat convert {0} --to {1} -o direct && test -s back && cmp back direct",
                    file, own, format),
        0);
}

TEST_F(Cli, ABoardOfOneRowCanBeAnArgument) {
  expect("puzzlesat solve '@2 . . T' --json", 0, R"([[1,1,"E"]])");
  expect("puzzlesat solve 'S-* T' --json", 0, "[[[1,1,1,2],[1,2,1,3]]]");
}

// Files as the first release wrote them. They must open for good, so they are never made again.
TEST_F(Cli, StoredFilesOfFormatOneStillOpen) {
  run("cp -r '" + source_folder + "/tests/stored/format-1/.' .");
  for (const std::string name : {"order", "steps", "relaxed", "planks"})
    expect(fmt::format("puzzlesat check {0}.cnf {0}.out", name), 0,
           "keeps the rules of the puzzle");
  expect("puzzlesat report results", 0, "8 of 8 runs decided");
  expect("sed -i '$d' results/runs.jsonl; puzzlesat resume results", 0, "; 1 run to make");
  expect("grep -c ',sat,.*,,,18,36,' results/runs.csv", 0, "1");
  expect("puzzlesat compare results/puzzles.txt --out results", 0, "Not shown: 8 runs");
  expect("sed -i 's/format 1/format 2/' order.cnf; puzzlesat check order.cnf order.out", 2,
         "from a later puzzlesat");
  expect(R"(sed -i 's/"format":1/"format":99/' results/runs.jsonl; puzzlesat report results)", 2,
         "from a later puzzlesat");
}

}  // namespace
}  // namespace puzzlesat::test
