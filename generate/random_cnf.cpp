#include "generate/random_cnf.hpp"

#include <algorithm>

namespace puzzlesat::generate {

sat::Formula random_cnf(int variables, std::int64_t clauses, int width, Random& random) {
  sat::Formula formula;
  formula.declare_variables(variables);
  for (std::vector<sat::Lit> clause; formula.clause_count() < clauses; clause.clear()) {
    while (std::ssize(clause) < width) {
      const sat::Lit literal(random.between(1, variables));
      if (std::none_of(clause.begin(), clause.end(),
                       [&](sat::Lit other) { return other == literal || other == ~literal; }))
        clause.push_back(random.chance(0.5) ? literal : ~literal);
    }
    formula.clause(clause);
  }
  return formula;
}

}  // namespace puzzlesat::generate
