// How the solvers for other languages are called, and how their ends are read.
#include "solve/export.hpp"
#include "solve/outside/model_answers.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

Outcome solve_by_spec(const Puzzle& puzzle, const solve::EngineSpec& spec, Goal goal = {}) {
  return solve::AnyEngine(spec).solve(puzzle, goal, {.seconds = 120});
}

TEST(ModelForMiniZinc, GecodeHasItsPropagatorForAllDifferent) {
  // Eight cells of a row are less than 8. A constraint for each pair takes thousands of nodes.
  futoshiki::Futoshiki puzzle(9);
  puzzle.givens[80] = 8;
  for (int cell = 0; cell < 8; ++cell) puzzle.signs.push_back({cell, 80});
  const Outcome outcome = solve(puzzle, "minizinc");
  EXPECT_EQ(outcome.status, Status::unsolvable) << outcome.reason;
  EXPECT_THAT(outcome.stats.nodes.value(), testing::Optional(testing::Le(1U)));
}

class ExportedModels : public InFolder {};

TEST_F(ExportedModels, MiniZincByHandKeepsAllDifferentAndLeavesTheSearchFree) {
  write("m.mzn", solve::model_of(futoshiki::Futoshiki(5), "minizinc"));
  expect("minizinc -c --solver gecode m.mzn && grep -c '^constraint .*all_different.*domain' m.fzn",
         0, "10\n");
  EXPECT_THAT(read("m.fzn"), Not(HasSubstr("int_ne")));
  EXPECT_THAT(read("m.fzn"), Not(HasSubstr("int_search")));
}

TEST_F(ExportedModels, SmtLibGivesAVerdictAndNoError) {
  write("none.smt2", solve::model_of(*parse("futoshiki\n2 < .\n\n.   .\n").puzzle, "smtlib"));
  write("one.smt2", solve::model_of(*parse(small_futoshiki).puzzle, "smtlib"));
  EXPECT_THAT(read("one.smt2"), HasSubstr("(set-logic QF_BV)"));
  for (const std::string solver : {"z3", "cvc5"}) {
    const Ran ran = run(solver + " none.smt2");
    EXPECT_EQ(ran.code, 0);
    EXPECT_EQ(ran.out + ran.err, "unsat\n");
    expect(solver + " one.smt2", 0, "(define-fun x_3_3 ");
  }
}

TEST(ModelForOpb, HasEachFieldOfTheCompetitionsHeader) {
  // 9 cells, 18 values in units and a given are equalities, and each of 3 signs has 3 constraints.
  // The longest of those has 5 terms, and 5 takes 3 bits.
  EXPECT_THAT(solve::model_of(*parse(small_futoshiki).puzzle, "opb"),
              testing::StartsWith("* #variable= 27 #constraint= 37 *#equal= 28 intsize= 3\n"));
  // Here 7 terms and the bound add up to 8.
  EXPECT_THAT(solve::model_of(futoshiki::Futoshiki(7), "opb"), HasSubstr(" intsize= 4\n"));
}

// Gecode, behind a description that lists only some of MiniZinc's standard flags.
class BackEnd : public InFolder {
 protected:
  solve::EngineSpec with_flags(const std::string& flags, const std::string& script) const {
    write("back-end", "#!/bin/sh\necho \"$@\" >> " + path("calls") + '\n' + script + '\n');
    expect("chmod +x back-end", 0);
    write("own.msc", fmt::format(R"({{"id": "org.example.own", "name": "Own", "version": "1",
        "mznlib": "-Ggecode", "executable": "{}", "stdFlags": [{}]}})",
                                 path("back-end"), flags));
    return {.name = "minizinc:" + path("own.msc")};
  }

  static constexpr const char* gecode = "exec fzn-gecode \"$@\"";
};

TEST_F(BackEnd, ThatCannotListSolutionsStillCounts) {
  const auto puzzle = parse_as<futoshiki::Futoshiki>("futoshiki\n1 . .\n. . .\n. . .\n");
  solve::EngineSpec spec = with_flags("", gecode);
  spec.seed = 2;
  const Outcome all = solve_by_spec(puzzle, spec, {.count = all_solutions, .list = true});
  EXPECT_TRUE(all.is_exact) << all.reason;
  EXPECT_THAT(all.listed, testing::UnorderedElementsAreArray(all_solutions_of(puzzle)));
  const Outcome some = solve_by_spec(puzzle, spec, {.count = 2});
  EXPECT_EQ(some.count, 2) << some.reason;
  EXPECT_FALSE(some.is_exact);
  EXPECT_THAT(read("calls"), Not(HasSubstr("-f ")));
}

TEST_F(BackEnd, GetsTheFlagsThatItTakes) {
  const auto spec = with_flags(R"("-a", "-f", "-n")", gecode);
  EXPECT_EQ(solve_by_spec(futoshiki::Futoshiki(3), spec, {.count = 3}).count, 3);
  EXPECT_THAT(read("calls"), testing::AllOf(HasSubstr("-a "), HasSubstr("-n 3 ")));
  EXPECT_THAT(read("calls"), Not(HasSubstr("-f ")));
  EXPECT_EQ(solve_by_spec(futoshiki::Futoshiki(3), spec).count, 1);
  EXPECT_THAT(read("calls"), HasSubstr("-f "));
}

TEST_F(BackEnd, ThatListsOnlyAllSolutionsIsStoppedAtTheCount) {
  const Outcome outcome =
      solve_by_spec(futoshiki::Futoshiki(9), with_flags(R"("-a")", gecode), {.count = 3});
  EXPECT_EQ(outcome.status, Status::solved) << outcome.reason;
  EXPECT_EQ(outcome.count, 3);
  EXPECT_FALSE(outcome.is_exact);
  EXPECT_EQ(std::ranges::count(read("calls"), '\n'), 1);
}

TEST_F(BackEnd, ThatFailsIsQuotedAndNotTheWarningBeforeIt) {
  const auto spec = with_flags("", "echo 'Warning: old\nError: no licence' >&2; exit 1");
  const Outcome outcome = solve_by_spec(futoshiki::Futoshiki(3), spec);
  EXPECT_EQ(outcome.obstacle, Obstacle::crashed);
  EXPECT_THAT(outcome.reason, HasSubstr("no licence"));
}

class SeededModelSolver : public testing::TestWithParam<std::string> {};

TEST_P(SeededModelSolver, SearchesInAnotherWayForAnotherSeedOnly) {
  Random random(4);
  const auto puzzle = planted_futoshiki(7, 0.05, 0.1, random).first;
  const auto solution_for = [&](std::uint64_t seed) {
    const Outcome outcome = solve_by_spec(puzzle, {.name = GetParam(), .seed = seed});
    EXPECT_EQ(outcome.status, Status::solved) << outcome.reason;
    return outcome.solution;
  };
  const Solution first = solution_for(1);
  EXPECT_EQ(solution_for(1), first);
  EXPECT_NE(solution_for(2), first);
}

TEST_P(SeededModelSolver, KeepsBoxesAndGaps) {
  Random random(5);
  const auto expect_all_solutions = [&](auto make) {
    auto puzzle = make();
    while (all_solutions_of(puzzle).size() != 2) puzzle = make();
    const Outcome outcome =
        solve_by_spec(puzzle, {.name = GetParam(), .seed = 7}, {.count = 3, .list = true});
    EXPECT_THAT(outcome.listed, testing::UnorderedElementsAreArray(all_solutions_of(puzzle)))
        << outcome.reason;
  };
  expect_all_solutions([&] { return random_sudoku({2, 3}, random); });
  expect_all_solutions([&] { return random_adjacent(4, random); });
}

INSTANTIATE_TEST_SUITE_P(Solvers, SeededModelSolver, testing::Values("minizinc", "z3", "cvc5"));

class OwnLimit : public testing::TestWithParam<std::vector<std::string>> {};

// No solver can list the Latin squares of order 30 before its limit.
TEST_P(OwnLimit, IsNoCrash) {
  const solve::EngineSpec spec{.name = GetParam()[0],
                               .arguments = {GetParam().begin() + 1, GetParam().end()}};
  const Outcome outcome = solve_by_spec(futoshiki::Futoshiki(30), spec, {.count = all_solutions});
  EXPECT_EQ(outcome.status, Status::unknown);
  EXPECT_EQ(outcome.obstacle, Obstacle::gave_up) << outcome.reason;
  EXPECT_FALSE(outcome.is_exact);
}

using Words = std::vector<std::string>;
INSTANTIATE_TEST_SUITE_P(
    Solvers, OwnLimit,
    testing::Values(Words{"z3", "rlimit=1000"}, Words{"z3", "-T:1"}, Words{"cvc5", "--tlimit=50"},
                    Words{"cvc5", "--rlimit=100"}, Words{"minizinc", "--time-limit", "10"},
                    Words{"clasp:opb", "--time-limit=1"}, Words{"clasp:opb", "--solve-limit=1"},
                    Words{"clingo", "--time-limit=1"}, Words{"clingo", "--solve-limit=1"}));

TEST(ModelSolverFailure, ABadOptionIsACrashThatNamesIt) {
  for (const std::string name : {"minizinc", "z3", "cvc5", "clingo", "clasp:opb"}) {
    const Outcome outcome =
        solve_by_spec(futoshiki::Futoshiki(2), {.name = name, .arguments = {"--bogus"}});
    EXPECT_EQ(outcome.obstacle, Obstacle::crashed) << name;
    EXPECT_THAT(outcome.reason, HasSubstr("bogus")) << name;
  }
}

// clingo itself ends with UNSATISFIABLE if the last step is refuted without search.
TEST(ClingoForTipOver, ClaimsNothingAfterAStepThatWasLeftUndecided) {
  const solve::EngineSpec spec{.name = "clingo", .arguments = {"--solve-limit=0"}};
  Random random(9);
  int given_up = 0;
  for (int tried = 0; tried < 15;) {
    const auto board = random_tipover(5, 5, random);
    const std::optional<int> fewest = fewest_tips(board);
    if (fewest < 2) continue;
    ++tried;
    const Outcome outcome = solve_by_spec(board, spec, {.optimal = true});
    ASSERT_NE(outcome.status, Status::unsolvable) << board.to_text();
    ASSERT_TRUE(!outcome.optimal || board.length(outcome.solution) == fewest) << board.to_text();
    if (outcome.status == Status::unknown && outcome.obstacle == Obstacle::gave_up) ++given_up;
  }
  EXPECT_GT(given_up, 0);
}

TEST(ModelAnswers, StatisticsAndLogsAreNeitherVerdictsNorSolutions) {
  const futoshiki::Futoshiki puzzle(1);
  const std::vector<std::pair<std::string, std::string>> outputs{
      {"asp", "Answer: 1\nvalue(1,1,1)\nSATISFIABLE\nModels : 1+\nTime : 0s (Unsat: 0.00s)\n"},
      {"opb", "c Answer: 1\nv x1\ns SATISFIABLE\nc Models : 1+\nc Time : 0s (Unsat: 0.00s)\n"},
      {"smtlib",
       "sat\n(\n(define-fun k!0 () (_ BitVec 1) #b0)\n(define-fun x_1_1 () (_ BitVec 1)\n"
       "#b1)\n)\n(:unsat-cores 0)\n"},
      {"minizinc", "3 rows, 4 columns\n1\n----------\n%%%mzn-stat: UNSATISFIABLE=0\n"}};
  for (const auto& [language, output] : outputs) {
    std::vector<Solution> found;
    solve::ModelAnswers answers(language, puzzle,
                                [&](const Solution& solution) { found.push_back(solution); });
    answers.add(output);
    Stats stats;
    answers.finish(stats);
    EXPECT_THAT(found, testing::ElementsAre(Solution{1})) << language;
    EXPECT_FALSE(answers.is_exhausted()) << language;
  }
}

}  // namespace
}  // namespace puzzlesat::test
