#include "generate/random_cnf.hpp"

#include <algorithm>

#include <cmath>
#include "base/bytes.hpp"
#include "base/error.hpp"

namespace puzzlesat::generate {

sat::Formula random_cnf(int variables, std::int64_t clauses, int width, Random& random) {
  sat::Formula formula;
  formula.declare_variables(variables);
  for (std::vector<sat::Lit> clause; formula.clause_count() < clauses; clause.clear()) {
    while (std::ssize(clause) < width) {
      const sat::Lit literal(random.between(1, variables));
      if (std::ranges::none_of(
              clause, [&](sat::Lit other) { return other == literal || other == ~literal; }))
        clause.push_back(random.chance(0.5) ? literal : ~literal);
    }
    formula.clause(clause);
  }
  return formula;
}

std::vector<Option> random_cnf_options() {
  return {{"ratio", "R", "clauses for each variable (default 4.26)"},
          {"width", "K", "literals in each clause (default 3)"}};
}

int clause_width(int variables, const Settings& settings) {
  return static_cast<int>(
      settings.integer("width", 1, std::min(variables, 100)).value_or(std::min(variables, 3)));
}

sat::Formula random_cnf(int variables, const Settings& settings, Random& random) {
  const int width = clause_width(variables, settings);
  const double clauses = std::round(settings.number("ratio", 0, 1e6).value_or(4.26) * variables);
  if (clauses * width * 10 > max_input_bytes)
    fail("the formula would be larger than the limit of 1 GiB");
  return random_cnf(variables, static_cast<std::int64_t>(clauses), width, random);
}

}  // namespace puzzlesat::generate
