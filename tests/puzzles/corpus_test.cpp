// Published puzzles and their answers. They are other people's data and not part of the project,
// so these tests run only where a folder ../shared holds them.
#include <filesystem>
#include <map>

#include "puzzles/json_format.hpp"
#include "solve/inputs.hpp"
#include "system/file.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

const std::string shared = source_folder + "/../shared/";

class Corpus : public InFolder {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(shared + "corpus/answers.tsv"))
      GTEST_SKIP() << "there is no corpus beside the checkout";
  }

  static std::vector<std::vector<std::string>> table(const std::string& file) {
    std::vector<std::vector<std::string>> rows;
    for (const std::string& line : split(read_file(shared + file), '\n'))
      if (!line.empty()) rows.push_back(split(line, '\t'));
    rows.erase(rows.begin());
    return rows;
  }

  // A row is: file, index, status, solutions, fewest moves, cells.
  template <class Visit>
  static void for_each_row(Visit visit) {
    std::map<std::string, std::vector<Instance>> files;
    for (auto& row : table("corpus/answers.tsv")) {
      auto& instances = files[row[0]];
      if (instances.empty())
        for (InputStream stream({shared + "corpus/" + row[0]}, all_formats());
             auto entry = stream.next();) {
          ASSERT_EQ(entry->error, "");
          instances.push_back(entry->instance);
        }
      SCOPED_TRACE(row[0] + " number " + row[1]);
      row.resize(6);
      visit(row, *instances.at(std::stoi(row[1]) - 1).puzzle);
    }
  }
};

TEST_F(Corpus, BothRoutesGiveThePublishedAnswers) {
  for_each_row([](const std::vector<std::string>& row, const Puzzle& puzzle) {
    for (const std::string engine : {"native", "sat"}) {
      // Nobody has published an open puzzle's answer, so the checker has the last word.
      if (row[2] == "open") {
        EXPECT_TRUE(engine == "sat" || solve(puzzle, engine).status == Status::solved);
        continue;
      }
      if (engine == "sat" && !row[4].empty() && std::stoi(row[4]) > 12) continue;
      const Outcome outcome =
          solve(puzzle, engine, {.count = row[3].empty() ? 1U : 2U, .optimal = true});
      EXPECT_EQ(outcome.status, row[2] == "solved" ? Status::solved : Status::unsolvable) << engine;
      EXPECT_TRUE(row[3].empty() || outcome.count == std::stoul(row[3])) << engine;
      EXPECT_TRUE(row[4].empty() || puzzle.length(outcome.solution) == std::stoi(row[4])) << engine;
      std::string cells;
      for (const int value : outcome.solution) cells += fmt::format("{} ", value);
      EXPECT_TRUE(row[5].empty() || cells == row[5] + ' ') << engine;
    }
  });
}

TEST_F(Corpus, ConvertingThereAndBackKeepsEachPuzzle) {
  for_each_row([](const std::vector<std::string>& /*row*/, const Puzzle& puzzle) {
    for (const Format* format : kind_of(puzzle).formats) {
      std::string text = format->starts_with_count ? "1\n" : "";
      try {
        write_named(text, puzzle, *format, "");
      } catch (const Error& error) {
        EXPECT_THAT(error.what(), HasSubstr("cannot express"));
        continue;
      }
      EXPECT_EQ(parse(text).puzzle->to_text(), puzzle.to_text()) << format->name;
    }
  });
}

TEST_F(Corpus, TheCasesThatBrokeOtherSolvers) {
  for (const auto& row : table("cases/futoshiki.tsv"))
    for (const std::string engine : {"native", "sat"}) {
      const std::string command =
          fmt::format("puzzlesat solve '{}' --engine {} --count 50", row[1], engine);
      if (row[2].ends_with("error"))
        expect(command, 2, "argument:1: ");
      else if (row[2] == "0")
        expect(command, 0, "unsolvable");
      else
        expect(command, 0,
               row[3] + (row[2] == "many" ? "\n# at least 50" : "\n# exactly " + row[2] + ' '));
    }
}

// The table gives each result in words, so what those words mean is spelt out here.
TEST_F(Corpus, EveryCaseWithAFileHasItsRightResult) {
  const std::string first = R"("solution":[[3,2,1],[1,3,2],[2,1,3]],"count":1,)";
  const std::string second = R"("solution":[[2,3,1],[3,1,2],[1,2,3]],"count":1,)";
  const std::string in_folder = "cd '" + shared + "cases/files'; puzzlesat ";
  const std::string order_ten =
      run(in_folder + "solve unequal-id-10.txt --json | grep -o '\"solution.*]]'").lines().at(0);
  const std::vector<std::pair<std::string, std::string>> meanings{
      {"nly 3 2 1 / 1 3 2 / 2 1 3", first},
      {"nly 2 3 1 / 3 1 2 / 1 2 3", second},
      {"breaks a listed sign", "a sign is broken"},
      {"Unsolvable", R"("status":"unsolvable")"},
      {"No puzzle", "no puzzle"},
      {"An unknown format", "no known format"},
      {"unequal-id-10", order_ten + R"(,"count":1,)"},
      {"there are 12", "has 12 solutions"},
      {"2 solutions", R"("count":2,)"},
      {"the second valid", R"("two-empty.txt#2","puzzle":"futoshiki","status":"valid")"},
      {"one tip is enough", "a solution of 1 exists"},
      {"contradicts", "contradicts itself"},
      {"More answers", "more answers"},
      {"two models", "2 models"},
      {"no further model", "no further model was not checked"},
      {"without a model", "gives no model"},
      {"alid", R"("status":"valid")"}};
  for (const auto& row : table("cases/files.tsv")) {
    const auto meaning = std::ranges::find_if(
        meanings, [&](const auto& own) { return row[2].find(own.first) != std::string::npos; });
    ASSERT_NE(meaning, meanings.end()) << row[2];
    expect(in_folder + row[0] + " --json", std::stoi(row[1]), meaning->second);
    if (row[0].starts_with("solve"))
      EXPECT_EQ(run(in_folder + row[0] + " --json").lines().size(), 1) << row[0];
  }
}

TEST_F(Corpus, AFileOfLinesGivesTheFileOfAnswers) {
  const std::string stem = "'" + shared + "corpus/futoshiki/line/futoshiki_";
  expect("puzzlesat solve " + stem + "start.txt' --engine fc-mrv | head -10 | diff - " + stem +
             "finish.txt'",
         0);
}

}  // namespace
}  // namespace puzzlesat::test
