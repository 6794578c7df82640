#include "sat/dimacs.hpp"

#include "sat/solver_output.hpp"
#include "sat/sat_solver.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using cnf::Lit;
using cnf::Verdict;

template <class Read>
auto read_from(const std::string& content, Read read) {
  Text text("test", content);
  Lines lines(text);
  return read(lines);
}

std::vector<int> literals_of(const std::string& text) {
  return read_from(text, [](Lines& lines) { return cnf::read_dimacs(lines).literals(); });
}

cnf::SolverOutput output_of(const std::string& text) {
  return read_from(text, [](Lines& lines) { return cnf::read_solver_output(lines, 3); });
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

TEST(SolverOutput, ReadsEachSolversWay) {
  for (const char* text : {"c x\ns SATISFIABLE\nv 1\nv -2 0\n",
                           "v 1 -2 0\ns SATISFIABLE\nc Time: 0", "SAT\n1 -2 0\n"}) {
    const auto [verdict, model] = output_of(text);
    EXPECT_EQ(verdict, Verdict::satisfiable);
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
  EXPECT_THAT([] { output_of("s SATISFIABLE"); }, fails_with("no model"));
}

TEST(Formula, AtMostOneAllowsOneAndForbidsAnyTwo) {
  for (const int count : {2, 16, 17, 33, 64}) {
    cnf::Formula formula;
    std::vector<Lit> literals(count);
    for (Lit& literal : literals) literal = formula.helper();
    formula.at_most_one(literals);
    EXPECT_LE(formula.clause_count(), 16 * count);
    const auto solver = encoder::linked_cadical();
    Job job;
    for (const Lit a : literals)
      for (const Lit b : literals)
        ASSERT_EQ(solver->solve(formula, std::array{a, b}, job).has_value(), a == b);
  }
}

}  // namespace
}  // namespace puzzlesat::test
