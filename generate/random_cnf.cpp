#include "generate/random_cnf.hpp"

#include <algorithm>

namespace puzzlesat::generate {

cnf::Formula random_cnf(int variables, std::int64_t clauses, int width, Random& random) {
  cnf::Formula formula;
  formula.declare_variables(variables);
  for (std::vector<cnf::Lit> clause; formula.clause_count() < clauses; clause.clear()) {
    while (std::ssize(clause) < width) {
      const cnf::Lit literal(random.between(1, variables));
      if (std::none_of(clause.begin(), clause.end(),
                       [&](cnf::Lit other) { return other == literal || other == ~literal; }))
        clause.push_back(random.chance(0.5) ? literal : ~literal);
    }
    formula.clause(clause);
  }
  return formula;
}

}  // namespace puzzlesat::generate
