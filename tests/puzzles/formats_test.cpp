#include "puzzles/futoshiki/formats.hpp"
#include "puzzles/reader.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

TEST(Formats, AllNotationsOfOneFutoshikiAgree) {
  const std::vector<std::pair<std::string, std::string>> notations{
      {"line", "0<0-0--<0-0-0>--0-0-3"},
      {"unequal", "3dx:0,0L,0,0D,0,0U,0,0,3,"},
      {"unequal", "3:0, 0l, 0, 0d, 0, 0u, 0, 0, 3"},
      {"unequal",
       "SAVEFILE:4:Game\nGAME    :7:Unequal\nCPARAMS :3:3de\nDESC    :21:0,0L,0,0D,0,0U,0,0,3,\n"},
      {"blocks", "0 0 0\n0 0 0\n0 0 3\n\n< 0\n0 0\n0 0\n\n0 0 ^\nv 0 0"},
      {"csv-blocks", "3\n0,0,0\n0,0,0\n0,0,3\n1,0\n0,0\n0,0\n0,0,1\n-1,0,0"},
      {"csv-blocks", "3;;\n0;0;0\n0;0;0\n0;0;3\n;;\n1;0;\n0;0;\n0;0;\n0;0;1\n-1;0;0"},
      {"csv-blocks", "3\n0.0,0,0\n0,0,0\n0,0,3.0\n1.0,0\n0,0\n0,0\n0,0,1\n-1.0,0,0"},
      {"line", "\033[1;31m0<0-0--<0-0-0>--0-0-3\033[0m"},
      {"pairs", "1\n3 3\n0 0 0\n0 0 0\n0 0 3\n1 1 1 2\n1 3 2 3\n3 1 2 1"},
      {"start-rel", "3\nstart:\n0,0,0\n0,0,0\n0,0,3\nRel:\na1;a2\nA3;B3\nC1;B1"},
      {"unequal", "3:a0L,a0D,a0U,b3"},
      {"line", "x<x-x\n--<\nx-x-x\n>--\nx-x-3"},
      {"packed", "<game>.(._.____^._._.v____._._32(3_1____^3_1_2v____1_2_3</game>"},
      {"fut", "3\n0<0 0\n..^\n0 0 0\nv..\n0 0 3"},
      {"counted", "3\n1\n3 3 3\n3\n1 2 1 1\n2 3 1 3\n2 1 3 1"},
      {"pairs", "3 3\n0 0 0\n0 0 0\n0 0 3\n1 1 1 2\n1 3 2 3\n3 1 2 1"},
      {"blocks",
       "Givens:\n0 0 0\n0 0 0\n0 0 3\nHorizontal signs:\n< 0\n0 0\n0 0\nVertical signs:\n0 0 ^\nv "
       "0 0"},
      {"sign-list",
       "X X X\nX X X\nX X 3\n\nSigns:\n1. Cell (1,1) is less than cell (1, 2).\n(1,3)<(2,3), "
       "(2,1)>(3,1)"},
      {"grid", "3\n. < .   .\n        ^\n.   .   .\nv\n.   .   3"},
      {"grid", "_<_ _\n    ∧\n_ _ _\n∨\n_ _ 3"},
      {"grid", " <   \n    ^\n     \nV    \n    3"},
      {"grid", " <\n    ^\n\nv\n    3"},
      {"grid", "0\t<\t0\t\t0\n\t\t\t\t^\n0\t\t0\t\t0\nv\n0\t\t0\t\t3"},
      {"grid", "0,<,0,,0\n,,,,^\n0,,0,,0\nv,,,,\n0,,0,,3"},
      {"grid", " <,,\n    ^,,\n,,\nv,,\n    3,,"},
      {"grid", ",<,,,\n,,,,^\n,,,,\nv,,,,\n,,,,3"},
      {"grid", "□ ‹ □   □\n        ∧\n□   □   □\n∨\n□   □   3"},
  };
  for (const auto& [format, text] : notations) {
    const Instance instance = parse(text);
    EXPECT_EQ(instance.format->name, format) << text;
    EXPECT_EQ(instance.puzzle->to_text(), parse(small_futoshiki).puzzle->to_text()) << text;
  }
}

TEST(Formats, TextAsPeopleSaveItGivesTheSamePuzzle) {
  for (const std::string& clean :
       {small_futoshiki, example_tipover, example_planks, std::string("0-0<-0-0\n"),
        std::string("1 3 0 0 0 2\n1 1 1\n")}) {
    std::string shouted = clean;
    std::transform(clean.begin(), clean.end(), shouted.begin(),
                   [](char c) { return static_cast<char>(std::toupper(c)); });
    for (const std::string& text :
         {replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "  \n"),
          replaced(clean, " ", "\u00A0"), ' ' + replaced(clean, "\n", "\n "),
          "Sheet 3: today's puzzle\n=======\n\n```\n" + clean + "```\nGood luck!",
          clean.substr(0, clean.size() - 1), shouted})
      EXPECT_EQ(parse(text).puzzle->to_text(), parse(clean).puzzle->to_text()) << text;
  }
}

TEST(Formats, TitlesMayBeMostlyNumbersAndNoRowIsTakenForOne) {
  for (const std::string title : {"5x5 easy", "3x3", "10 × 10", "No. 12", "7 March 2024",
                                  "2024-03-01", "1/3/2024", "╔════╗", "数独", "Rätsel ★★"})
    for (const std::string board : {". < .\n\n.   .", "@2 . . T", "0-0<-0-0", "planks\nS-T"})
      EXPECT_EQ(parse(fmt::format("{}\n{}", title, board)).puzzle->to_text(),
                parse(board).puzzle->to_text())
          << title;
  EXPECT_EQ(parse("…\n..T\n2@2.").puzzle->to_text(), parse("...\n..T\n2@2.").puzzle->to_text());
}

TEST(Formats, APlankPictureMayBeIndentedWithItsHeader) {
  for (const char* text :
       {"    planks\n    S-* *\n\n        T", "\tsize 3 2\n\tmap\n\tS-* *\n\n\t    T"})
    EXPECT_EQ(parse(text).puzzle->to_text(), parse("S-* *\n\n    T").puzzle->to_text()) << text;
}

TEST(Formats, EveryFormatReadsBackWhatItWritesOrRefusesByName) {
  Random random(1);
  int refusals = 0;
  for (int round = 0; round < 400; ++round) {
    const auto grid = random_futoshiki(random.between(1, 12), random);
    const int rows = random.between(1, 7);
    auto board = random_tipover(rows, random.between(1, 7), random);
    for (int& height : board.heights) height = height == 4 ? 12 : height;
    const auto river = random_planks(random.between(2, 5), random);
    for (const Puzzle* puzzle : std::array<const Puzzle*, 3>{&grid, &board, &river})
      for (const Format* format : kind_of(*puzzle).formats) {
        std::string text = format->starts_with_count ? "1\n" : "";
        try {
          if (format->needs_header && puzzle == &grid) text += "futoshiki\n";
          puzzle->write(text, *format);
        } catch (const Error& error) {
          EXPECT_THAT(error.what(), HasSubstr(fmt::format("the {} format", format->name)));
          ++refusals;
          continue;
        }
        ASSERT_EQ(refusal_of(text), "") << text;
        ASSERT_EQ(parse(text).puzzle->to_text(), puzzle->to_text()) << format->name << '\n' << text;
      }
  }
  EXPECT_GT(refusals, 0);
}

TEST(Formats, BadInputNamesTheLineAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"# note\n0-0-0---0-0", "test:2: a one-line board has"},
      {"3-0--0-0", "test:1: the value '3' is above the order"},
      {"2:0,,0,0,", "row 1, column 2 has no value"},
      {"2a:0R,0,0,0,", "row 1, column 1 has a bar towards row 1, column 2, which has none back"},
      {"2:0U,0,0,0,", "points off the grid"},
      {"2:0,0,0,0,0,", "more follows"},
      {"129:0,", "the order must be a whole number from 1 to 128"},
      {". . .\n. .\n. . .", "test:2: this row has 2 cells"},
      {". . .\n ^\n. . .\n. . .", "test:2: the sign at character 2"},
      {". .\n. .\n. .", "must be square"},
      {". . <\n. .", "no cell on its right"},
      {". q\n. .", "test:1: 'q' is not a value"},
      {".\t.\t.\n\t\t^\n.\t.\t.\n.\t.\t4", "test:4: the value '4'"},
      {".   .   .\n\t^\n.   .   .\n\n.   .   .", "test:2: the puzzle depends on how wide a tab is"},
      {"1\n2 1\n0 0\n0 0\n1 1 3 1", "test:5: a row must be"},
      {"1\n2 1\n0 0\n0 0\n1 1 1 2\n2 1 2 2", "test:6: there are more signs"},
      {"2\nSTART:\n0;0\n0;0\nREL:\nA1;A1", "with itself"},
      {"tipover\n@2 . .\n. T", "test:3: this row has 2 cells"},
      {"tipover\n@. T", "on the floor"},
      {"2..T\n....", "no tipper"},
      {"tipover\n@2.T\n...\nool", "test:4: 'o' is not a cell"},
      {"oooo\n@2.T", "test:1: "},
      {"Game ID: 2:0,0L,0,0,\n0-0--0-0", "test:1: 'Game ID: 2:0,0L,0,0' mixes words"},
      {"easy 0<0--0-0", "mixes words"},
      {"c a formula\np cnf 1 1\n1 0", "test:2: this is a DIMACS formula"},
      {"4\n. . .\n. . .\n. . .", "no known format"},
      {"5de#12345", "use the game ID"},
      {"2AFG7:2F,FG", "no known format; the nearest is unequal"},
      {"Notes\n.\nMore notes", "no puzzle"},
      {". .\n. .\nCell A1 > Cell A2", "test:3: 'Cell A1 > Cell A2' could be a clue"},
      {". .\n. .\nThe cell in row 1, column 2 is odd", "could be a clue"},
      {". < .\n\n.   .\n(1,1) < (2,1)", "test:4: "},
      {". .\n. .\nConstraints:\n1 1 1 2", "test:4: '1 1 1 2' could be a clue"},
      {"Given: A1 = 2\n. .\n. .", "test:1: 'Given: A1 = 2' could be a clue"},
      {". .\n. .\n(1,1) is not < (1,2)", "does not plainly say"},
      {". .\n. .\n(1,1) <= (1,2)", "does not plainly say"},
      {". .\n. .\n(0,0) < (0,1)", "a row must be a whole number from 1"},
      {". .\n. .\n(1,1) is 2", "test:3: "},
      {"order 2\n-1 2\n-1 -1", "test:2: a value must be a whole number from -1 to 1"},
      {"[[0,'<',0],[0,'=',0]]", "a sign is"},
      {"@3,,,,,T", "test:1: this row has an empty cell"},
      {"@3\t\t\t\tT", "test:1: this row has an empty cell"},
      {"@10,,T", "test:1: this row has an empty cell"},
      {"@2,2,\n,2,T", "test:2: this row has an empty cell"},
      {"@2,2\n,\n2,T", "test:2: this row has an empty cell"},
      {"futoshiki\n1,,,2\n,,,\n,,,\n2,,,1", "test:1: the grid's edges are not clear"},
      {"1,,\n,,\n,,3", "test:2: this row has an empty cell"},
      {"■ ■ ■\n..T\n2@2.", "test:1: "},
      {"@2 T T", "second target"},
      {"tipover empty\ntipover next\n@T", "test:1: no board follows"},
      {"1 2 0 0 0 1\n1 0", "the target is on the floor"},
      {"90000 90000 0 0 0 1\n1", "more cells than the limit"},
      {"planks\nS- T", "test:2: the plank at character 2"},
      {"planks\nS T\n|", "test:3: the plank at character 1 does not end"},
      {"planks\nS  T", "out of step"},
      {"size 1 1\nmap\nS-T", "more than this size"},
  };
  for (const auto& [text, message] : cases)
    EXPECT_THAT(refusal_of(text), HasSubstr(message)) << text;
}

TEST(Formats, UnequalsTextCountsFromZeroOrSaysThatItMay) {
  const auto picture = [](const std::string& first_row, const std::string& between) {
    std::string text = first_row + '\n';
    for (int row = 1; row < 11; ++row) text += between + ". . . . . . . . . . .\n";
    return text;
  };
  const auto puzzle = parse_as<futoshiki::Futoshiki>(picture("0<9 A . . . . . . . .", "\n"));
  EXPECT_THAT(std::span(puzzle.givens).first(4), testing::ElementsAre(1, 10, 11, 0));
  EXPECT_EQ(puzzle.signs.size(), 1);
  EXPECT_THAT(refusal_of(picture("1 9 . . . . . . . . .", "\n")),
              HasSubstr("choose with --format"));
  EXPECT_EQ(parse_as<futoshiki::Futoshiki>(picture("1 9 . . . . . . . . .", "")).givens[0], 1);
}

TEST(Formats, ASolvedGridIsNotTakenForOneWithSpacesAsBlanks) {
  for (const char* text : {"1   2\n\n2   1", "1 < 2   3\n^\n2   3   1\n\n3   1   2"}) {
    const auto puzzle = parse_as<futoshiki::Futoshiki>(text);
    EXPECT_EQ(puzzle.broken_rule(puzzle.givens), std::nullopt) << text;
  }
}

TEST(Formats, HeightsAreToldFromAGridOfOrderSix) {
  const std::string rows = "2 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n";
  EXPECT_EQ(parse("5 6 0 0 4 5\n" + rows + "0 0 0 0 0 3\nsolvable?").format->name, "heights");
  EXPECT_THAT(refusal_of("5 6 0 0 4 1\n" + rows + "0 0 0 0 0 3\n"), HasSubstr("or a Latin square"));
}

std::vector<std::string> events_of(const std::string& content) {
  Text text("test", plain_lines("test", bytes_of(content), any_size));
  std::vector<std::string> events;
  InstanceReader reader(Lines(text), all_formats(), [&](const std::string& note) {
    events.push_back("note " + split(note, ' ')[0]);
  });
  for (bool more = true; more;) {
    try {
      const auto instance = reader.next();
      more = instance.has_value();
      if (instance) events.push_back(instance->name);
    } catch (const InputError& error) {
      events.push_back("error " + split(error.what(), ' ')[0]);
    }
  }
  return events;
}

TEST(Reader, LosesNoPuzzleInFreeTextOrAfterAWrongCount) {
  using testing::ElementsAre;
  EXPECT_THAT(events_of("1 2 0 0 0 1\n1 1\nEasy!\n0<0--0-0\n"), ElementsAre("test#1", "test#2"));
  EXPECT_THAT(events_of("1 2 0 0 0 1\n1 1\n1 2 0 0 0 x\n1 1\n"),
              ElementsAre("test#1", testing::StartsWith("error")));
  EXPECT_THAT(events_of("2\n2 2\n0 0\n0 0\n1 2 1 1\n2 1\n0 0\n0 0\n1 2 1 1\n"),
              ElementsAre("error test:6:", "test#2"));
  EXPECT_THAT(
      events_of("5 6 0 0 0 3\n2 0 0 1 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0"),
      ElementsAre("error test:1:"));
  EXPECT_EQ(parse("1  \n   \n  2\n").puzzle->size(), 2);
}

TEST(Reader, GoesOnAfterABadPuzzleAndNotesWhatItPassesOver) {
  const auto events = events_of("Week one\n0-0<-0-0\n0-0<-0\ntipover bad\n@2 ?\n. T\n" +
                                example_planks + "pairs follow\n2\n1 0\n7\n1 0\n1\n");
  EXPECT_THAT(events, testing::ElementsAre("note test:1:", "test#1",
                                           "error test:3:", "error test:5:", "example",
                                           "note test:11:", "error test:14:", "test#6"));
}

}  // namespace
}  // namespace puzzlesat::test
