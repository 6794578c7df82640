#include "talk/formulas.hpp"

#include "draw/shapes.hpp"
#include "reduce/clauses.hpp"
#include "sat/dimacs.hpp"

namespace puzzlesat::talk {

sat::Formula formula_of(const std::vector<std::vector<int>>& clauses) {
  sat::Formula formula;
  for (const auto& clause : clauses) {
    for (const int literal : clause) formula.declare_variables(std::abs(literal));
    formula.clause(std::vector<sat::Lit>(clause.begin(), clause.end()));
  }
  return formula;
}

sat::Formula exclusive_or() { return formula_of({{1, 2}, {-1, -2}}); }

sat::Formula slide_formula(const Findings& findings) {
  sat::Formula formula = findings.request.formula.value_or(exclusive_or());
  save_formula(findings, "slide", formula);
  return formula;
}

draw::Scene too_large_to_show() {
  return {{0, 0, 460, 60}, {{draw::text({230, 30}, "This puzzle is too large for a slide.", 24)}}};
}

std::string formula_text(const sat::Formula& formula) {
  constexpr std::size_t longest_quotation = 110;
  std::vector<std::string> clauses;
  formula.for_each_clause(
      [&](std::span<const int> clause) { clauses.push_back(reduce::clause_text(clause)); });
  const std::string text = join(clauses, " ∧ ");
  return !text.empty() && text.size() <= longest_quotation
             ? text
             : fmt::format("A formula of {} and {}", counted(formula.variable_count(), "variable"),
                           counted(clauses.size(), "clause"));
}

std::string dimacs_of(const sat::Formula& formula) {
  StringSink file;
  sat::write_dimacs(file, formula);
  return file.text;
}

void save_formula(const Findings& findings, const std::string& name, const sat::Formula& formula) {
  findings.save_file(name + ".cnf", dimacs_of(formula));
}

Instance instance_of(const std::shared_ptr<const reduce::Reduction>& reduction) {
  return {.puzzle = {reduction, &reduction->puzzle()}, .labels = reduction->labels()};
}

std::string lifted_text(const sat::Formula& formula, const reduce::Reduction& reduction,
                        const Solution& solution) {
  constexpr int most_shown = 8;
  const sat::Model model = reduction.lift(solution);
  if (sat::first_falsified(formula, model))
    throw WrongAnswer("the lifted assignment does not satisfy the formula");
  std::vector<std::string> values;
  for (int variable = 1; variable <= std::min(formula.variable_count(), most_shown); ++variable)
    values.push_back(
        fmt::format("x{}\u00A0=\u00A0{}", variable, model.is_true(sat::Lit(variable))));
  if (formula.variable_count() > most_shown) values.emplace_back("…");
  return join(values, ", ");
}

}  // namespace puzzlesat::talk
