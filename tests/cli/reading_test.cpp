// Grids as people keep them, and which puzzle they are taken for.
#include "puzzles/sudoku/sudoku.hpp"
#include "system/file.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using Reading = InFolder;

std::string rows_as_json(const std::string& rows) {
  return "\"solution\":[[" + replaced(replaced(rows, " / ", "],["), " ", ",") + "]]";
}

TEST_F(Reading, EveryCaseHasItsRightResult) {
  const std::string cases = source_folder + "/tests/cases/reading";
  const std::vector<std::string> rows = split(read_file(cases + ".tsv"), '\n');
  ASSERT_GT(rows.size(), 30);
  for (const std::string& row : std::span(rows).subspan(1, rows.size() - 2)) {
    const std::vector<std::string> fields = split(row, '\t');
    const std::string result = replaced(fields[2], ", or refused", "");
    // Sudoku X has other rules. All else that may be refused is in fact read.
    const bool is_refused = result == "refused" || fields[0] == "diagonal-sudoku-title";
    expect(fmt::format("cd '{}/{}'; puzzlesat {} --json", cases, fields[0], fields[1]),
           is_refused ? 2 : 0,
           is_refused          ? ""
           : result == "valid" ? R"("status":"valid")"
                               : rows_as_json(result));
  }
}

// A Sudoku with one solution.
sudoku::Sudoku generated(int order, std::uint64_t seed) {
  Random random(seed);
  Budget budget;
  const Settings easy(Settings::Values{{"difficulty", "easy"}});
  return as<sudoku::Sudoku>(*kind_named("sudoku").generator->make(order, easy, random, budget));
}

struct Style {
  std::string blank = ".";
  std::string between = " ";
  std::string between_boxes = " ";
  std::string between_bands;  // Whole lines.
  std::string edge;
  std::string_view symbols;  // For 1, 2 and so on. Without them the values are numbers.
  std::size_t width = 0;
  bool is_one_line = false;
};

std::string written(const grid::Model& puzzle, const Style& style) {
  const int n = puzzle.order;
  std::string text = style.edge.empty() ? "" : style.between_bands;
  for (int cell = 0; cell < n * n; ++cell) {
    const int given = puzzle.givens[cell];
    const std::string value = given == 0              ? style.blank
                              : style.symbols.empty() ? std::to_string(given)
                                                      : std::string(1, style.symbols[given - 1]);
    text += cell % n == 0                    ? style.edge
            : cell % puzzle.box.columns == 0 ? style.between_boxes
                                             : style.between;
    text += fmt::format("{:>{}}", value, style.width);
    if (cell % n < n - 1) continue;
    const bool is_last = cell + 1 == n * n;
    text += style.edge + (style.is_one_line && !is_last ? style.between : "\n");
    if ((cell / n + 1) % puzzle.box.rows == 0 && (!is_last || !style.edge.empty()))
      text += style.between_bands;
  }
  return text;
}

std::vector<Style> styles_for(int order) {
  const std::string rule = std::string(3 * order, '-') + "+\n";
  const std::size_t width = order > 9 ? 2 : 1;
  std::vector<Style> styles{{"", ",", ","},
                            {"", "\t", "\t"},
                            {"None", ", ", ", "},
                            {"-1", "\t", "\t"},
                            {"NaN", ";", ";"},
                            {"00", " ", " ", "", "", "", 2},
                            {" ", " | ", " | ", "", "|", "", width}};
  for (const std::string blank : {".", "0", "-", "*", "x", "X", "_", "?"})
    for (const std::string_view symbols :
         {"", "123456789ABCDEFG", "0123456789abcdef", "ABCDEFGHIJKLMNOP"}) {
      const bool fits = symbols.empty() || (order > 9 && !(blank == "0" && symbols[0] == '0'));
      if (!fits) continue;
      styles.insert(styles.end(), {{blank, " ", " ", "", "", symbols},
                                   {blank, ",", ",", "", "", symbols},
                                   {blank, "|", "|", "", "", symbols},
                                   {blank, ",", ",", "", "", symbols, 0, true},
                                   {blank, " ", "   ", "\n", "", symbols, width},
                                   {blank, " ", " | ", rule, "", symbols, width},
                                   {blank, " ", " │ ", rule, "│", symbols, width}});
      if (order < 10 || !symbols.empty())
        styles.insert(styles.end(), {{blank, "", "", "", "", symbols},
                                     {blank, "", "", "", "", symbols, 0, true},
                                     {blank, "", " ", "\n", "", symbols},
                                     {blank, "", "!", rule, "", symbols}});
    }
  return styles;
}

TEST(PlainGrids, EveryBlankAlphabetAndFrameGivesTheSameSudoku) {
  for (const int order : {4, 6, 9, 12, 16})
    for (const std::uint64_t seed : {1, 2}) {
      const sudoku::Sudoku puzzle = generated(order, seed);
      for (const Style& style : styles_for(order)) {
        const std::string text = written(puzzle, style);
        ASSERT_EQ(refusal_of(text), "") << text;
        const std::shared_ptr<const Puzzle> read = parse(text).puzzle;
        ASSERT_EQ(read->as_filled_in(), puzzle.givens) << text;
        // A small Latin square in the sign-list format stays what it was written as.
        const bool is_sign_list =
            read->kind() == "futoshiki" && style.blank == "x" && style.between == " ";
        if (!is_sign_list || (order >= 9 && solve(*read, "native", {.count = 2}).count > 1))
          ASSERT_EQ(read->to_text(), puzzle.to_text()) << text;
      }
    }
}

// Such a slip must never leave a puzzle, and the message must point at its line.
TEST(PlainGrids, ANearMissIsRefusedAtItsLine) {
  const sudoku::Sudoku puzzle = generated(9, 3);
  for (const Style& style : {Style{"0", "", ""}, Style{}, Style{"-", "", ""}, Style{"0", ",", ","},
                             Style{".", " ", " | "}})
    for (const int row : {0, 4, 8}) {
      const std::vector<std::string> rows = split(written(puzzle, style), '\n');
      const auto refusal_with = [&](const std::string& mistyped) {
        std::vector<std::string> changed = rows;
        changed[row] = mistyped;
        return refusal_of(join(changed, "\n"));
      };
      const std::string line = fmt::format("test:{}: ", row + 1);
      const std::string rest = rows[row].substr(0, rows[row].size() - 1);
      EXPECT_THAT(refusal_with(rest), HasSubstr(line + "this row has 8 cells, and others have 9"))
          << rest;
      EXPECT_THAT(refusal_with(rows[row] + style.between + '1'),
                  HasSubstr(line + "this row has 10 cells"));
      EXPECT_THAT(refusal_with(rest + 'l'), HasSubstr(line + "'l' is not a value")) << rest;
      EXPECT_THAT(refusal_with("# gone"), HasSubstr("8 rows of 9 cells"));
    }
}

TEST(PlainGrids, OnlyItsOneSolutionOrItsClashesMakeALatinSquare) {
  EXPECT_EQ(parse("1 2 3 4\n2 3 4 1\n3 4 1 2\n. . . .\n").puzzle->kind(), "futoshiki");
  EXPECT_EQ(parse("1 2 3 .\n2 3 . .\n3 . . .\n. . . 3\n").puzzle->kind(), "futoshiki");
  EXPECT_EQ(parse(". . . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . .\n").puzzle->kind(),
            "futoshiki");
  const std::string open = "1 . . .\n. . . .\n. . . .\n. . . .\n";
  EXPECT_THAT(refusal_of(open), HasSubstr("could be a Sudoku or a Latin square"));
  EXPECT_EQ(parse("A Latin square\n" + open).puzzle->kind(), "futoshiki");
  EXPECT_EQ(parse("Mini Sudoku\n" + open).puzzle->kind(), "sudoku");
  // Release 3 wrote a Futoshiki without signs so, in the sign-list format.
  EXPECT_EQ(parse(replaced(open, ".", "x")).puzzle->kind(), "futoshiki");

  // One wrong digit leaves a Sudoku without a solution, and a Latin square with many.
  sudoku::Sudoku miscopied = generated(9, 4);
  miscopied.givens[0] = 5;
  miscopied.givens[10] = 5;
  EXPECT_THAT(refusal_of(written(miscopied, {})), HasSubstr("could be a Sudoku or a Latin square"));
}

TEST(PlainGrids, TallBoxesAreFoundByTheirOneSolution) {
  const sudoku::Sudoku wide = generated(6, 5);
  grid::Model tall(6);
  for (int cell = 0; cell < 36; ++cell) tall.givens[cell] = wide.givens[cell % 6 * 6 + cell / 6];
  tall.box = {3, 2};
  for (const std::string title : {"", "Sudoku 6x6\n", "A small Sudoku\n3 2\n"})
    EXPECT_EQ(parse_as<sudoku::Sudoku>(title + written(tall, {})).box.rows, 3) << title;
}

TEST(PlainGrids, NothingRoundASudokuMakesItAnotherPuzzle) {
  const sudoku::Sudoku puzzle = generated(9, 8);
  const std::string rows = written(puzzle, {});
  const std::string line = written(puzzle, {"x", "", "", "", "", "", 0, true});
  for (const std::string& text :
       {written(puzzle, {"0", " ", " | ", "- - -   - - -   - - -\n"}),
        written(puzzle, {"0", " ", " ", "- - - - - - - - -\n"}), "# From Latin America\n" + rows,
        "# A Latin square with boxes\n" + rows, "Sudoku: X-Wing practice\n" + rows, "12.\n" + rows,
        "9 3 3\n" + rows, "Hard: " + line, replaced(puzzle.to_text(), "sudoku", "sudoku odd")})
    EXPECT_EQ(parse(text).puzzle->to_text(), puzzle.to_text()) << text;

  std::string numbered = "0 1 2 3 4 5 6 7 8 9\n";
  for (int row = 0; row < 9; ++row)
    numbered += fmt::format("{} {}\n", row + 1, split(rows, '\n')[row]);
  EXPECT_THAT(refusal_of(numbered), HasSubstr("seem to number the others"));
  EXPECT_THAT(refusal_of("Puzzle 2: " + line.substr(1)), HasSubstr("mixes words"));
  EXPECT_THAT(refusal_of("| |\n"), HasSubstr("test:1: "));
}

TEST(PlainGrids, ASolutionBesideAMistypedPuzzleIsNotTheOneToSolve) {
  const sudoku::Sudoku puzzle = generated(9, 9);
  std::string full;
  for (const int value : solve(puzzle, "native").solution) full += std::to_string(value);
  const std::string spaced =
      replaced(written(puzzle, {" ", "", "", "", "", "", 0, true}), "\n", "");
  for (const std::string& field : {std::string("5..7"), std::string(), '1' + spaced})
    EXPECT_THAT(refusal_of(fmt::format("{},{}", field, full)), HasSubstr("solution")) << field;
  EXPECT_EQ(parse(replaced(spaced, " ", "-") + ',' + full).puzzle->as_filled_in(), puzzle.givens);
  EXPECT_EQ(refusal_of("17," + full + ",3.4,Generated_by_a_program_1.3.4"), "");
}

TEST_F(Reading, AnAnswerMayHaveAListOnEachLine) {
  write("p.txt", "sudoku\n1 . . .\n. . . .\n. . . .\n. . . .\n");
  write("a.txt", "[1, 4, 3, 2]\n[2, 3, 4, 1]\n[4, 1, 2, 3]\n[3, 2, 1, 4]\n");
  expect("puzzlesat check p.txt a.txt", 0, "valid");
}

TEST(PlainGrids, ATitleThatNamesOtherRulesIsRefused) {
  const sudoku::Sudoku puzzle = generated(9, 6);
  for (const Style& style :
       {Style{}, Style{".", " ", " | "}, Style{".", "", "", "", "", "", 0, true}}) {
    const std::string grid = written(puzzle, style);
    for (const std::string title :
         {"Sudoku X", "Today's X-Sudoku", "# Killer Sudoku 12", "Windoku", "Sudoku 9x9 diagonal",
          "Killer", "# Killer Sudoku\n# from sudoku.com", "X-Sudoku\nSudoku 1",
          "Both diagonals hold each digit once"})
      EXPECT_THAT(refusal_of(fmt::format("{}\n{}", title, grid)), HasSubstr("other rules"))
          << title;
    for (const std::string title :
         {"Sudoku 9 x 9", "A killer of a Sudoku", "Sudoku, X marks a blank", "sudoku killer-9-1-1",
          "# Killer Sudoku\nsudoku"})
      EXPECT_EQ(refusal_of(fmt::format("{}\n{}", title, grid)), "") << title;
  }
}

TEST_F(Reading, ABadPuzzleLosesNoOtherAndIsNamedByItsLine) {
  const sudoku::Sudoku puzzle = generated(9, 7);
  const std::string line = written(puzzle, {"0", "", "", "", "", "", 0, true});
  const std::string rows = written(puzzle, {}) + '\n';
  const std::vector<std::array<std::string, 3>> cases{
      {line, line.substr(1), "p.txt:2: "},
      {line, line.substr(50), "p.txt:2: "},
      {line, line.substr(0, 40) + 'l' + line.substr(41), "p.txt:2: "},
      {line, "7" + line, "p.txt:2: "},
      {replaced(line, "0", "-"), replaced(line, "0", "-").substr(1), "p.txt:2: "},
      {rows, rows.substr(2), "p.txt:11: this row has 8 cells"},
      {rows, rows.substr(18), "p.txt:18: the grid has 8 rows"}};
  for (const auto& [good, bad, message] : cases) {
    write("p.txt", fmt::format("{0}{1}{0}{0}", good, bad));
    const Ran ran = run("puzzlesat solve p.txt --json | grep -o '\"status\":\"[a-z]*' | cut -c11-");
    EXPECT_THAT(ran.lines(), testing::ElementsAre("solved", "error", "solved", "solved")) << bad;
    EXPECT_THAT(ran.err, HasSubstr(message)) << bad;
  }
}

TEST_F(Reading, TheNameOfAFileDecidesAndCheckKeepsToTheBoxes) {
  const std::string open = "1 . . .\n. . . .\n. . . .\n. . . .\n";
  write("latin.ans", "1 2 3 4\n2 3 4 1\n3 4 1 2\n4 1 2 3\n");
  for (const std::string name : {"MySudoku.txt", "a.sdk", "a.sdm", "a.ss"}) {
    write(name, open);
    expect("puzzlesat check " + name + " latin.ans", 1, "box");
  }
  expect("mkdir sudoku; cp a.ss sudoku/a.txt; puzzlesat solve sudoku/a.txt", 2, "use --kind");
  expect("cp a.ss killer_sudoku.txt; puzzlesat solve killer_sudoku.txt", 2, "other rules");
  expect("puzzlesat check a.ss latin.ans --kind futoshiki", 0, "valid");
}

TEST_F(Reading, AStreamWithALargeWindowIsNotDamaged) {
  expect("echo '0<0--0-0' | zstd --long=28 | puzzlesat solve -", 0, "1<2--2-1");
}

TEST(Solo, AShortIdHasSquareBoxes) {
  EXPECT_EQ(parse("2:1n4").puzzle->to_text(), parse("2x2:1n4").puzzle->to_text());
  EXPECT_EQ(parse("2:a2,b").puzzle->kind(), "futoshiki");
}

}  // namespace
}  // namespace puzzlesat::test
