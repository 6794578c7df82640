// Sudoku and Adjacent, as people write them and through every command.
#include <filesystem>

#include "puzzles/json_format.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

// From `generate sudoku --size 9 --givens 0.5`.
std::string classic() {
  Random random(7);
  Budget budget;
  std::string line;
  kind_named("sudoku")
      .generator->make(9, Settings(Settings::Values{{"givens", "0.5"}}), random, budget)
      ->write(line, format_named("line"));
  return line.substr(0, 81);
}

// Rows with `between` among the cells, `bar` among the boxes and `rule` among the bands.
std::string drawn(const std::string& between, const std::string& bar, const std::string& rule,
                  const std::string& edge = "") {
  const std::string cells = classic();
  std::string text = edge.empty() ? "" : rule;
  for (int cell = 0; cell < 81; ++cell) {
    text += (cell % 9 == 0 ? edge : cell % 3 == 0 ? bar : between) + cells[cell];
    if (cell % 9 == 8) text += edge + '\n';
    if (cell % 27 == 26 && (cell < 80 || !edge.empty())) text += rule;
  }
  return text;
}

TEST(Sudoku, IsReadAsPeopleWriteIt) {
  const std::string line = classic();
  const std::string clean = parse(line).puzzle->to_text();
  ASSERT_THAT(clean, testing::StartsWith("sudoku\n"));
  const std::string full = [&] {
    std::string digits;
    for (const int value : solve(*parse(line).puzzle, "native").solution)
      digits += std::to_string(value);
    return digits;
  }();
  const std::string rows = drawn(" ", " ", "");
  const std::vector<std::string> texts{replaced(line, ".", "0"),
                                       "17," + line + ",3.4,easy",
                                       line + ':' + full,
                                       "\"" + full + "\";\"" + line + "\"",
                                       "quizzes,solutions\n" + line + ',' + full,
                                       drawn(" ", " | ", "------+-------+------\n"),
                                       drawn("", "|", "---+---+---\n"),
                                       drawn(" ", " | ", "- - - - - - - - - - -\n"),
                                       drawn(" ", " | ", "\n"),
                                       drawn(" ", "|", "+-----+-----+-----+\n", "|"),
                                       drawn(" ", "│", "├─────┼─────┼─────┤\n", "│"),
                                       "sudoku\n" + rows,
                                       "Sudoku 12\n" + drawn("", "", ""),
                                       "The daily Sudoku\n\n" + rows,
                                       "# a hard sudoku\n" + drawn(",", ",", ""),
                                       "sudoku\n" + drawn("", " ", "\n")};
  for (const std::string& text : texts) EXPECT_EQ(parse(text).puzzle->to_text(), clean) << text;
}

TEST(Sudoku, PlainRowsThatCouldBeALatinSquareAreRefused) {
  const std::string rows = drawn(" ", " ", "");
  const std::string lists = "[[" + replaced(replaced(drawn(",", ",", ""), ".", "0"), "\n", "],[");
  for (const std::string& text :
       {rows, drawn("", "", ""), "Grid 01\n" + rows, "A Sudoku-like puzzle\n" + rows,
        lists.substr(0, lists.size() - 2) + ']'})
    EXPECT_THAT(refusal_of(text), HasSubstr("could be a Sudoku or a Latin square")) << text;
  EXPECT_EQ(parse("futoshiki\n" + rows).puzzle->kind(), "futoshiki");
  EXPECT_EQ(parse("A Latin square\n" + rows).puzzle->kind(), "futoshiki");
  for (const char* name : {"lists", "pls", "unequal", "line", "blocks"}) {
    std::string text;
    parse("futoshiki\n" + rows).puzzle->write(text, format_named(name));
    EXPECT_EQ(parse(text).puzzle->kind(), "futoshiki") << name;
  }
  const std::string blanks = ". . . . . . . . .\n";
  std::string clashing = "1 . . 2 . . 3 . .\n. 1 . . 2 . . 3 .\n";
  for (int row = 2; row < 9; ++row) clashing += blanks;
  EXPECT_EQ(parse(clashing).puzzle->kind(), "futoshiki");
  EXPECT_EQ(solve(*parse("Today's Sudoku\n" + clashing).puzzle, "native").status,
            Status::unsolvable);
}

TEST(Sudoku, BadInputNamesItsCause) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {classic().substr(1), "this one has 80"},
           {classic() + ' ' + classic(), "several grids"},
           {"2x2x:1o", "variant of Solo"},
           {"2x2k:1o,a", "variant of Solo"},
           {"4j:1o,a", "variant of Solo"},
           {"3x3#123", "random seed"},
           {"2x2:1n", "has 16 cells, and this one has 15"},
           {"2x2:5o", "above the order"},
           {"sudoku\n1 . .\n. . .\n. . .\n", "cannot be of order 3"},
           {"1 . | . .\n. | . . .\n----+----\n. . | . .\n. . | . .\n", "test:2: the lines |"},
           {R"({"puzzle":"sudoku","givens":[[0,0],[0,0]],"box":[2,2]})",
            "does not hold the values"},
           {R"({"puzzle":"adjacent","givens":[[0,0],[0,0]],"bars":[[1,1,2,2]]})", "not neighbours"},
           {"adjacent\n. < .\n. .\n", "| or - for a bar"}})
    EXPECT_THAT(refusal_of(text), HasSubstr(cause)) << text;
}

TEST(Kinds, EveryFormatReadsBackWhatItWrote) {
  Random random(8);
  int written = 0;
  for (int round = 0; round < 200; ++round) {
    std::shared_ptr<const Puzzle> puzzle =
        std::make_shared<adjacent::Adjacent>(random_adjacent(1 + round % 12, random));
    if (round % 3 != 0)
      puzzle = std::make_shared<sudoku::Sudoku>(
          random_sudoku({random.between(1, 4), random.between(1, 4)}, random));
    ASSERT_EQ(parse(puzzle->to_text()).puzzle->to_text(), puzzle->to_text());
    for (const char* name : {"json", "grid", "line", "solo", "unequal"}) {
      std::string text;
      try {
        write_named(text, *puzzle, format_named(name, puzzle->kind()), "");
      } catch (const Error& error) {
        EXPECT_THAT(error.what(), HasSubstr("express"));
        continue;
      }
      ++written;
      ASSERT_EQ(parse(text).puzzle->to_text(), puzzle->to_text()) << text;
    }
  }
  EXPECT_GT(written, 400);
}

TEST(Kinds, EachCheckerAcceptsJustTheSolutionsOfBruteForce) {
  Random random(9);
  const std::set<Solution> squares = all_solutions_of(grid::Model(4));
  const auto hold = [&](const grid::Grid& puzzle) {
    const std::set<Solution> truth = all_solutions_of(puzzle);
    for (const Solution& square : squares)
      ASSERT_EQ(!puzzle.broken_rule(square), truth.contains(square)) << puzzle.to_text();
  };
  for (int round = 0; round < 30; ++round) {
    hold(random_sudoku({2, 2}, random));
    hold(random_adjacent(4, random));
  }
}

class Kind : public InFolder, public testing::WithParamInterface<const char*> {};

TEST_P(Kind, WorksInEveryCommand) {
  const std::string kind = GetParam();
  expect("puzzlesat generate " + kind + " --size 6 --difficulty medium -o p.txt", 0);
  expect("puzzlesat solve p.txt --count 2 --engine sat --certify --json", 0, R"("count":1)");
  expect("puzzlesat solve p.txt -o a.txt && puzzlesat check p.txt a.txt", 0, "valid");
  expect(
      "puzzlesat solve p.txt p.txt -o two.txt && cat p.txt p.txt >pp.txt && puzzlesat check pp.txt "
      "two.txt",
      0, "valid");
  expect("tr 12 21 <a.txt >b.txt && puzzlesat check p.txt b.txt", 1, "invalid");
  expect("puzzlesat encode p.txt --encoding support -o p.cnf && puzzlesat check p.txt --cnf p.cnf",
         0, "just the puzzle's 1 solution");
  expect("minisat p.cnf model.txt >/dev/null; puzzlesat check p.cnf model.txt", 0, "valid");
  // The same givens as a Latin square allow more.
  expect("puzzlesat convert p.txt --to json | sed -E 's/\"(box|bars)\":[^\"]*//; s/" + kind +
             "/futoshiki/g' | puzzlesat encode - --encoding pairwise -o latin.cnf && puzzlesat "
             "check p.txt --cnf latin.cnf",
         1, "allows a grid that the rules forbid");
  expect("puzzlesat explain p.txt --json", 0, kind == "sudoku" ? R"(["box",)" : R"(["no-bar",)");
  expect("puzzlesat trace p.txt --engine mac", 0,
         kind == "sudoku" ? "must differ from" : "differ by 1 from");
  expect(
      "puzzlesat draw p.txt -o p.svg && puzzlesat explain p.txt -o why.html && puzzlesat trace "
      "p.txt -o t.html && grep -c '<rect' p.svg",
      0);
  expect(
      "puzzlesat compare p.txt --engines native,sat,fc-mrv --out results && puzzlesat report "
      "results && grep -c " +
          kind + " results/runs.csv",
      0, "3");
}

INSTANTIATE_TEST_SUITE_P(Both, Kind, testing::Values("sudoku", "adjacent"));

using KindOption = InFolder;

TEST_F(KindOption, SettlesPlainRowsAndRefusesAnotherKind) {
  write("rows.txt", drawn(" ", " ", ""));
  expect("puzzlesat solve rows.txt", 2, "use --kind");
  expect("puzzlesat convert rows.txt --kind sudoku --to line", 0, classic());
  expect("puzzlesat convert rows.txt --kind futoshiki --to grid", 0, "futoshiki");
  expect("puzzlesat convert rows.txt --kind adjacent --to unequal", 0, "9a:");
  expect("puzzlesat convert rows.txt --kind sudoku --to solo | puzzlesat solve - --kind futoshiki",
         2);
  expect("puzzlesat solve rows.txt --kind sudoku --engine 'program:line:puzzlesat solve -' --json",
         0, R"("status":"solved")");
  expect("puzzlesat generate sudoku --size 9 --count 2 --to line | puzzlesat solve -", 0,
         "sudoku stdin#2\n");
  expect("puzzlesat solve rows.txt --kind kakuro", 2, "there is no kind of puzzle");
  write("study.toml",
        "[[instances]]\nfiles = 'rows.txt'\nkind = 'sudoku'\n[[engines]]\nname = 'native'\n");
  expect("puzzlesat study study.toml --out results && cat results/runs.csv", 0, ",sudoku,");
}

using PublicSets = InFolder;

TEST_F(PublicSets, HaveTheirPublishedCounts) {
  const std::string bench = source_folder + "/../shared/bench/";
  if (!std::filesystem::exists(bench + "sudoku"))
    GTEST_SKIP() << "there are no public sets beside the checkout";
  const auto counts = [&](const std::string& file, const std::string& engine) {
    return run("puzzlesat solve " + bench + file + " --count all --json --engine " + engine +
               R"( | grep -o '"count":[0-9]*' | cut -d: -f2)")
        .lines();
  };
  for (const char* engine : {"native", "sat"}) {
    EXPECT_EQ(counts("sudoku/with-counts.txt", engine),
              run("cut -d: -f2 " + bench + "sudoku/with-counts.txt").lines());
    EXPECT_EQ(counts("sudoku/hardest.txt", engine), std::vector<std::string>(375, "1"));
    EXPECT_EQ(counts("sudoku/17-clue.txt", engine), std::vector<std::string>(1000, "1"));
    EXPECT_EQ(counts("adjacent-7dx.txt", engine), std::vector<std::string>(60, "1"));
  }
}

}  // namespace
}  // namespace puzzlesat::test
