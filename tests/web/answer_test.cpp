#include "web/answer.hpp"

#include <nlohmann/json.hpp>

#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using nlohmann::json;

json ask(const json& request) { return json::parse(web::answer(request.dump(), fold_by_icu, {})); }

TEST(Playground, CountsSolutionsAsBruteForceDoes) {
  const std::array words{"There is no solution.", "There is one solution.",
                         "There are several solutions."};
  Random random(3);
  std::set<std::size_t> counts;
  for (int round = 0; round < 200; ++round) {
    const auto puzzle = random_futoshiki(4, random);
    const std::size_t count = std::min<std::size_t>(all_solutions_of(puzzle).size(), 2);
    ASSERT_EQ(ask({{"ask", "count"}, {"puzzle", puzzle.to_text()}})["words"], words.at(count));
    counts.insert(count);
  }
  EXPECT_EQ(counts.size(), 3U);
}

TEST(Playground, HintsLeadToASolvedPosition) {
  for (const std::string& puzzle : {small_futoshiki, example_tipover, example_planks}) {
    json request{{"ask", "hint"}, {"puzzle", puzzle}};
    for (int hints = 0; hints < 9; ++hints) request["work"] = ask(request).at("work");
    request["ask"] = "position";
    EXPECT_EQ(ask(request)["isSolved"], true) << puzzle;
    request.erase("work");
    EXPECT_EQ(ask(request)["isSolved"], false) << puzzle;
  }
}

TEST(Playground, EachSpellingOfAFormulaGivesTheSameBoard) {
  const auto board_of = [](const std::string& formula) {
    return ask({{"ask", "reduce"}, {"formula", formula}});
  };
  const json board = board_of("p cnf 2 2\n1 -2 0\n2 0\n");
  ASSERT_TRUE(board.contains("puzzle"));
  for (const char* formula : {"(x1 ∨ ¬x2) ∧ x2", "(x1|~x2)&(x2)", "(x1V~x2)^x2", "(x₁∨¬x₂)∧x_2",
                              "(X1 or not X2)\r\nand X2\r\n", "\uFEFF（x1\u00A0|| !x2） && x2"})
    EXPECT_EQ(board_of(formula), board) << formula;
  for (const char* formula :
       {"", "x1 ∨ x2 ∧ x3", "(x1 ∨ x2", "(1)", "x1 x2", "(x → y)", "(Dave | Bob)", "(rain∨snow)",
        "(eve | a)", "(a ∨ ivy)", "(x1orx2)", "(notx1)"})
    EXPECT_THAT(board_of(formula).value("error", ""), testing::StartsWith("formula")) << formula;
}

TEST(Playground, AFormulaKeepsItsNames) {
  const auto clauses_of = [](const std::string& formula) {
    return ask({{"ask", "spell"}, {"formula", formula}}).at("clauses");
  };
  EXPECT_EQ(clauses_of("(y∨x)∧(¬x∨v)")[1][0], "(¬x ∨ v)");
  EXPECT_EQ(clauses_of("(x1_11 | x11_1 | x_1_2 | x_12)")[0][0], "(x1_11 ∨ x11_1 ∨ x_1_2 ∨ x12)");
  EXPECT_EQ(clauses_of("(x01 | x1)")[0][0], "(x01 ∨ x1)");
  EXPECT_EQ(clauses_of("(north or not note ∨ y_1) and value")[0][0], "(north ∨ ¬note ∨ y1)");
}

TEST(Playground, DamagedProgressIsRefusedOrMarked) {
  for (const std::string& puzzle : {small_futoshiki, example_tipover, example_planks})
    for (const json& work : {json{1}, json{-5, 99, 7}, json(Solution(8, 1'000'000)),
                             json(Solution(9, -1)), json("x")}) {
      const json position = ask({{"ask", "position"}, {"puzzle", puzzle}, {"work", work}});
      EXPECT_TRUE(position.contains("error") || position["isFaulty"] == true) << puzzle << work;
      const json hint = ask({{"ask", "hint"}, {"puzzle", puzzle}, {"work", work}});
      EXPECT_TRUE(hint.contains("error") || hint["verdict"] == "mistake") << puzzle << work;
    }
}

}  // namespace
}  // namespace puzzlesat::test
