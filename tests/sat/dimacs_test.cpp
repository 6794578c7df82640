#include "sat/dimacs.hpp"

#include "encoder/exported_cnf.hpp"
#include "sat/cardinality.hpp"
#include "sat/sat_solver.hpp"
#include "sat/solver_output.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using sat::Lit;
using sat::Verdict;

template <class Read>
auto read_from(const std::string& content, Read read) {
  Text text("test", plain_lines("test", bytes_of(content), any_size));
  Lines lines(text);
  return read(lines);
}

std::vector<int> literals_of(const std::string& text) {
  return read_from(text, [](Lines& lines) { return sat::read_dimacs(lines).literals(); });
}

sat::SolverOutput output_of(const std::string& text) {
  return read_from(text, [](Lines& lines) { return sat::read_solver_output(lines, 3); });
}

auto fails_with(const std::string& words) {
  return testing::ThrowsMessage<InputError>(HasSubstr(words));
}

TEST(Dimacs, ReadsGenerously) {
  EXPECT_EQ(literals_of("c hi\r\n\r\np  cnf\t9 4\r\n1 1\r\nc mid\r\n-1 0 2 0 0\r\n-3 0\r\n%\r\n0"),
            (std::vector{1, 1, -1, 0, 2, 0, 0, -3, 0}));
  EXPECT_EQ(literals_of("p cnf 0 0"), std::vector<int>());
}

TEST(Dimacs, RefusesWhatIsInconsistent) {
  EXPECT_THAT([] { literals_of("p cnf 1 2\n1 0"); },
              fails_with("test:2: the file ends after 1 clause"));
  EXPECT_THAT([] { literals_of("p cnf 1 1\n1 0\n1 0"); },
              fails_with("test:3: there are more clauses"));
  EXPECT_THAT([] { literals_of("p cnf 1 1\n-2 0"); },
              fails_with("test:2: the literal -2 is beyond"));
  EXPECT_THAT([] { literals_of("p cnf 1 1\n1\n\n"); },
              fails_with("test:2: the last clause is not ended"));
  EXPECT_THAT([] { literals_of("1 0"); }, fails_with("test:1: the header"));
  EXPECT_THAT([] { literals_of("p cnf 99999999999 1"); }, fails_with("the number of variables"));
}

TEST(Dimacs, TakesACommentAfterAClause) {
  EXPECT_EQ(literals_of("p cnf 2 4 c small\n1 0 c 2 0\n-1 2 0 % why\n2 0 # so\n1 2 0 // end"),
            (std::vector{1, 0, -1, 2, 0, 2, 0, 1, 2, 0}));
  EXPECT_THAT([] { literals_of("p cnf 2 1\n1 c2 0\n"); }, fails_with("is not a literal"));
}

TEST(Dimacs, DropsNoConstraintOfAnotherDialect) {
  for (const char* text :
       {"p cnf 2 1\n1 0\nx1 2 0", "p cnf 2 1\n1 0\nx -1 2 0 c odd", "p cnf 2 2\n1 0\nx1 2 0",
        "p cnf 2 1\n1 0\n%\nX 1 2 0", "x1 2 0\np cnf 2 1\n1 0"})
    EXPECT_THAT([&] { literals_of(text); }, fails_with("is an XOR constraint")) << text;
  EXPECT_THAT([] { literals_of("p cnf 2 1\n1 0\nk 2 1 2 0"); }, fails_with("test:3: "));
  EXPECT_EQ(literals_of("Exercise 3\np cnf 1 1\n1 0\nThat is all.\nv 1 0"), (std::vector{1, 0}));
}

// By then the reader has freed that line's text.
TEST(Dimacs, NamesALineThatWasReadLongBefore) {
  std::string comments;
  while (comments.size() < 500'000) comments += "c and so on\n";
  EXPECT_THAT([&] { literals_of("p cnf 2 1\n1 2\n" + comments); },
              fails_with("test:2: the last clause"));
  const auto read_export = [](Lines& lines) {
    return encoder::read_cnf_file(lines, all_formats());
  };
  EXPECT_THAT([&] { read_from("c puzzlesat format 1\n" + comments + "p cnf 0 0\n", read_export); },
              fails_with("test:1: this CNF has been edited"));
}

TEST(SolverOutput, ReadsEachSolversWay) {
  for (const char* text : {"c x\ns SATISFIABLE\nv 1\nv -2 0\n",
                           "v 1 -2 0\ns SATISFIABLE\nc Time: 0", "SAT\n1 -2 0\n"}) {
    const sat::SolverOutput output = output_of(text);
    const sat::Model& model = output.models.at(0);
    EXPECT_EQ(output.verdict, Verdict::satisfiable);
    EXPECT_TRUE(model.is_true(Lit(1)) && model.is_true(Lit(-2)) && !model.is_true(Lit(3)) &&
                !model.is_true(Lit(-3)))
        << text;
  }
  EXPECT_EQ(output_of("UNSAT").verdict, Verdict::unsatisfiable);
  EXPECT_EQ(output_of("s INDETERMINATE").verdict, Verdict::unknown);
  EXPECT_EQ(output_of("c nothing").verdict, Verdict::none);
}

TEST(SolverOutput, RefusesWhatIsMalformed) {
  EXPECT_THAT([] { output_of("s SATISFIABLE\nv 1 -2"); }, fails_with("cut off"));
  EXPECT_THAT([] { output_of("s SATISFIABLE\nv 1 -1 0"); }, fails_with("both true and false"));
  EXPECT_THAT([] { output_of("s SATISFIABLE\ns UNSATISFIABLE"); }, fails_with("contradicts"));
  EXPECT_THAT([] { output_of("s SATISFIABLE\nv 4 0"); }, fails_with("another formula"));
  EXPECT_THAT([] { output_of("s UNSATISFIABLE\nv 1 0"); }, fails_with("and yet gives a model"));
  EXPECT_THAT([] { output_of("s SATISFIABLE\nv 1\ns SATISFIABLE\nv 2 0"); }, fails_with("cut off"));
}

TEST(SolverOutput, TakesAnEnumeration) {
  EXPECT_EQ(output_of("v 1 0\nv -1 2 0\ns SATISFIABLE").models.size(), 2);
  const sat::SolverOutput output =
      output_of("s SATISFIABLE\nv 1 0\ns SATISFIABLE\nv -1 0\ns UNSATISFIABLE");
  EXPECT_EQ(output.models.size(), 2);
  EXPECT_TRUE(output.claims_no_further_model);
  EXPECT_TRUE(output_of("s SATISFIABLE").models.empty());
}

TEST(Elimination, KeepsTheVerdictAndGivesAModelOfTheWholeFormula) {
  Random random(3);
  std::array<int, 2> verdicts{};
  for (int round = 0; round < 2000; ++round) {
    const sat::Formula formula = random_formula(9, 4 + round % 30, random);
    Effort effort;
    const auto model = sat::solve_after_elimination(formula, sat::linked_cadical(), effort);
    ASSERT_EQ(model.has_value(), is_satisfiable(formula));
    ASSERT_FALSE(model && first_falsified(formula, *model));
    ++verdicts[model ? 1 : 0];
  }
  EXPECT_THAT(verdicts, testing::Each(testing::Gt(200)));
}

// Each link passes on its truth under both values of a variable that too many clauses have.
TEST(Elimination, UndoesAChainOfCasesWithoutSearch) {
  sat::Formula formula;
  std::vector<Lit> cases(7);
  for (Lit& own : cases) own = formula.helper();
  Lit link = formula.helper();
  formula.clause({link});
  for (int step = 0; step < 700; ++step) {
    const std::array ways{formula.helper(), formula.helper()};
    const Lit next = formula.helper();
    formula.clause({~link, ~cases[step % 7], ways[0]});
    formula.clause({~link, cases[step % 7], ways[1]});
    for (const Lit way : ways) formula.clause({~way, next});
    link = next;
  }
  formula.clause({~link});
  Effort effort;
  EXPECT_FALSE(sat::solve_after_elimination(formula, sat::linked_cadical(), effort));
  EXPECT_EQ(effort.stats.learned.or_zero(), 0);
}

TEST(Cardinality, AtMostOneAllowsOneOrNoneAndForbidsAnyTwo) {
  using enum sat::Amo;
  for (const sat::Amo amo : {automatic, pairwise, sequential, commander, product, binary})
    for (const int count : {2, 3, 4, 10, 16, 17, 33}) {
      sat::Formula formula;
      std::vector<Lit> literals(count);
      for (Lit& literal : literals) literal = formula.helper();
      sat::at_most_one(formula, literals, amo);
      const bool is_pairwise = formula.variable_count() == count;
      EXPECT_TRUE(count < 4 ||
                  is_pairwise == (amo == pairwise || (amo == automatic && count <= 16)));
      const auto solver = sat::linked_cadical();
      Job job;
      for (const Lit a : literals)
        for (const Lit b : literals)
          ASSERT_EQ(solver->solve(formula, std::array{a, b}, job).has_value(), a == b);
      for (Lit& literal : literals) literal = ~literal;
      EXPECT_TRUE(solver->solve(formula, literals, job));
    }
}

}  // namespace
}  // namespace puzzlesat::test
