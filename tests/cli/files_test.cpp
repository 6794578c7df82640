// Files that must be read rightly or refused, and files that must not be lost.
#include "puzzles/futoshiki/futoshiki.hpp"
#include "system/file.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using Files = InFolder;

// "1 2 / 2 1" as `solve --json` has it.
std::string as_json(const std::string& rows) {
  return "[[" + replaced(replaced(rows, " / ", "],["), " ", ",") + "]]";
}

TEST_F(Files, EveryKnownFaultHasItsRightResult) {
  const std::string cases = source_folder + "/tests/cases/";
  const std::vector<std::string> rows = split(read_file(cases + "faults.tsv"), '\n');
  ASSERT_GT(rows.size(), 20);
  for (const std::string& row : std::span(rows).subspan(1, rows.size() - 2)) {
    const std::vector<std::string> fields = split(row, '\t');
    const Ran ran =
        run(fmt::format("cd '{}faults/{}'; puzzlesat {} --json", cases, fields[0], fields[1]));
    const bool may_refuse = fields[2].ends_with("refused");
    const std::string right = replaced(fields[2], ", or refused", "");
    EXPECT_EQ(ran.lines().size(), 1) << row << ran.out;
    EXPECT_THAT(ran.code, testing::AnyOf(may_refuse ? 2 : 0, contains(right, '/') ? 0 : -1))
        << row << ran.out;
    EXPECT_THAT(ran.out, HasSubstr(ran.code == 2      ? R"("status":"error")"
                                   : right == "valid" ? R"("status":"valid")"
                                                      : as_json(right)))
        << row;
  }
}

TEST_F(Files, DamagedCompressionGivesNoAnswer) {
  run("puzzlesat generate futoshiki --size 4 --count 40 --to line -o set.txt");
  for (const std::string tool : {"gzip", "xz", "bzip2", "zstd"}) {
    run(fmt::format("{0} < set.txt > one; cat one one > two", tool));
    EXPECT_EQ(run("puzzlesat solve two").lines().size(), 80) << tool;
    const std::string whole = read("two");
    std::string flipped = whole;
    flipped[whole.size() - (tool == "gzip" ? 6 : 3)] ^= 1;
    for (const std::string& damaged :
         {flipped, whole.substr(0, whole.size() - 1), whole.substr(0, whole.size() * 3 / 4),
          whole.substr(0, whole.size() / 2 + 5)}) {
      write("bad", damaged);
      for (const char* command : {"puzzlesat solve bad", "cat bad | puzzlesat solve -"}) {
        const Ran ran = run(command);
        EXPECT_EQ(ran.code, 2) << tool << ' ' << damaged.size() << " of " << whole.size();
        EXPECT_THAT(ran.lines(), testing::ElementsAre(HasSubstr("damaged or cut off"))) << tool;
      }
    }
  }
}

TEST_F(Files, EveryValidWayOfPackingIsRead) {
  run("puzzlesat generate cnf --size 4000 --ratio 2 -o f.cnf; puzzlesat solve f.cnf > model");
  for (const std::string pack :
       {"pzstd -q -c f.cnf", "xz --format=lzma < f.cnf", "gzip < f.cnf; head -c 512 /dev/zero",
        "xz < f.cnf; head -c 512 /dev/zero", "bzip2 < f.cnf; head -c 512 /dev/zero"}) {
    expect("{ " + pack + "; } > packed; puzzlesat check packed model", 0, "the 8,000 clauses");
    expect("cat packed | puzzlesat solve -", 0, "s SATISFIABLE");
    expect("head -c 9000 packed | puzzlesat solve -", 2, "damaged or cut off");
  }
  expect("{ gzip < f.cnf; head -c 9 /dev/zero; echo 1 0; } | puzzlesat solve -", 2, "damaged");
}

// Release 3 wrote such names into a folder as they were.
TEST_F(Files, NoNameKeepsAFolderFromResuming) {
  write(
      "a\u2028"
      "1 2.txt",
      "0<0--0-0\n");
  write("a\u2029“b” … ＼\u200b.txt", "0>0--0-0\n");
  expect("puzzlesat compare a*.txt --engines fc,native --shard 1/2 --out r", 0);
  EXPECT_THAT(read("r/puzzles.txt"), HasSubstr(" a?1 2.txt\n"));
  write("r/puzzles.txt", replaced(read("r/puzzles.txt"), "a?", "a\u2028"));
  expect("puzzlesat resume r", 0, "4 of 4 runs decided");
  expect("mkdir set; mv a*.txt set; puzzlesat solve set --json | tac | puzzlesat check set -", 0);
}

TEST_F(Files, AListThatFillsTheMemoryCostsNoAnswer) {
  write("set", "futoshiki one\n. < .\n\n.   .\nsudoku empty\n" +
                   join(std::vector<std::string>(9, ". . . . . . . . .\n"), "") +
                   "futoshiki last\n. .\n. .\n");
  const std::string solve = "puzzlesat solve set --count all --list --memory 40 ";
  expect(solve + "> out", 3);
  EXPECT_THAT(run("grep -E '^# (exactly|the list)' out").lines(),
              testing::ElementsAre("# exactly 1 solution", HasSubstr("cut short: memory limit"),
                                   "# exactly 2 solutions"));
  expect(solve + "--json --jobs 2 > out", 3);
  expect(R"(python3 -c 'import json; a = [json.loads(line) for line in open("out")]
print(len(a), a[1]["status"], len(a[1]["solutions"]) == a[1]["count"] > 1000)')",
         0, "3 unknown True");
}

TEST_F(Files, AnOutputIsCompressedAsItsNameSays) {
  write("p.txt", small_futoshiki);
  for (const auto& [ending, tool] :
       {std::pair{"gz", "gzip"}, {"xz", "xz"}, {"bz2", "bzip2"}, {"zst", "zstd"}})
    expect(
        fmt::format(
            "puzzlesat encode p.txt -o f.{0} && {1} -dc f.{0} | diff - <(puzzlesat encode p.txt)",
            ending, tool),
        0);
  expect("puzzlesat solve p.txt -o a.gz && gzip -t a.gz", 0);
}

TEST_F(Files, AGridPastedFromASpreadsheetIsRead) {
  for (int seed = 1; seed <= 120; ++seed) {
    const std::string text =
        run(fmt::format("puzzlesat generate futoshiki --size {} --seed {}", 4 + seed % 4, seed))
            .out;
    const auto puzzle = parse_as<futoshiki::Futoshiki>(text);
    std::string pasted;
    for (std::string line :
         split(text.substr(text.find('\n') + 1, text.size() - text.find('\n') - 2), '\n')) {
      line.resize(4 * puzzle.order - 3, ' ');
      for (std::size_t at = 0; at < line.size(); at += 2)
        pasted += (contains(". ", line[at]) ? "" : line.substr(at, 1)) +
                  (at + 1 < line.size() ? '\t' : '\n');
    }
    write("pasted.txt", pasted);
    const Ran ran = run("puzzlesat convert pasted.txt --to grid");
    // Without a sign, nothing shows that the cells are in every second field.
    EXPECT_EQ(ran.out, puzzle.signs.empty() ? "" : puzzle.to_text()) << pasted << ran.err;
  }
}

TEST_F(Files, ARefusedFileGetsOneMessage) {
  write("log.txt", "First part\n1 2 3\n4 5\nSecond part\n7 7 7 7\n8\nThird part\n9 9\n1 2 3\n");
  EXPECT_EQ(run("puzzlesat solve log.txt 2>&1 | grep -c ': error: '").out, "1\n");
  expect(
      "echo 'Last part' >> log.txt; echo '0<0--0-0' >> log.txt; puzzlesat solve log.txt --index 4",
      0, "1<2");
}

TEST_F(Files, ProofsInOtherFormatsAreUndecided) {
  write("f.cnf", "p cnf 3 4\n1 2 0\n-1 2 0\n1 -2 0\n-1 -2 0\n");
  write("f.lpr", "5 1 1 -3 0 -2 -4 0\n6 0 5 2 4 0\n");
  expect("puzzlesat check f.cnf --proof f.lpr", 3, "LPR");
  write("twice.cnf", "p cnf 2 4\n1 2 1 0\n-1 2 0\n1 -2 0\n-1 -2 0\n");
  write("f.drat", "2 0\n0\n");
  expect("puzzlesat check twice.cnf --proof f.drat --write-lrat f.lrat", 2,
         "clause 1, which repeats a literal");
  expect("test -e f.lrat", 1);
  write("cut.txt", "s SATISFIABLE\nv 1 -2\n");
  expect("puzzlesat check f.cnf cut.txt", 1, "cut off");
}

TEST_F(Files, GenerateIgnoresAFolderOfItsKindsName) {
  expect("mkdir futoshiki; puzzlesat generate futoshiki --size 3 -o b.txt && puzzlesat solve b.txt",
         0);
}

TEST_F(Files, EncodeWritesTheFormulasOfAStudyAndReplacesNothingElse) {
  write("p.txt", small_futoshiki);
  write("s.toml",
        "[[instances]]\nfiles = 'p.txt'\n[[engines]]\nname = ['sat', 'kissat']\nencoding = ['log', "
        "'direct']\n");
  expect("puzzlesat encode s.toml --out f && puzzlesat encode s.toml --out f && ls f", 0,
         "manifest.csv\nsmall.direct.cnf\nsmall.log.cnf\n");
  expect("puzzlesat encode p.txt --encoding log | diff - f/small.log.cnf", 0);
  expect("mkdir g; echo mine > g/manifest.csv; puzzlesat encode p.txt --out g", 2, "would be lost");
  EXPECT_EQ(run("cat g/*").out, "mine\n");
}

TEST_F(Files, TheTalkKeepsItsUsersFormulaAndFiles) {
  write("mine.cnf", "p cnf 3 1\n1 2 -3 0\n");
  write("t.md", "## Mine\n\n[]{live=tipover-slide-formula}\n");
  expect(
      "puzzlesat talk --source t.md --formula mine.cnf --out s && puzzlesat talk --source "
      "s/talk.md --out s",
      0);
  EXPECT_EQ(read("s/slide.cnf"), read("mine.cnf"));
  EXPECT_THAT(read("s/index.html"), HasSubstr("x1 ∨ x2 ∨ ¬x3"));
  expect("puzzlesat talk --source t.md --out s && cmp mine.cnf s/slide-1.cnf", 0);
  expect("mkdir site; echo home > site/index.html; puzzlesat talk --source t.md --out site", 2,
         "would be lost");
  EXPECT_EQ(run("cat site/*").out, "home\n");
}

TEST_F(Files, OpposedSignsAreNoGameOfUnequal) {
  write("p.json", R"({"puzzle":"futoshiki","givens":[[0,0],[0,0]],"less":[[1,1,1,2],[1,2,1,1]]})");
  expect("puzzlesat convert p.json --to unequal", 2, "points the other way");
}

}  // namespace
}  // namespace puzzlesat::test
