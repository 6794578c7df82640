#include "reduce/clauses.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/vectors.hpp"

namespace puzzlesat::reduce {

Clauses::Clauses(const sat::Formula& formula, Names own_names)
    : names(std::move(own_names)), declared_variables(formula.variable_count()) {
  formula.for_each_clause([&](std::span<const int> written) {
    Clause clause(written.begin(), written.end());
    sort_unique(clause);
    std::ranges::stable_sort(clause, {}, [](int literal) { return std::abs(literal); });
    const auto are_opposite = [](int a, int b) { return a == -b; };
    if (std::adjacent_find(clause.begin(), clause.end(), are_opposite) != clause.end()) return;
    has_empty_clause = has_empty_clause || clause.empty();
    for (const int literal : clause) variables.push_back(std::abs(literal));
    if (!clause.empty()) list.push_back(std::move(clause));
  });
  sort_unique(variables);
}

int Clauses::index_of(int literal) const {
  const auto place = std::lower_bound(variables.begin(), variables.end(), std::abs(literal));
  return static_cast<int>(place - variables.begin());
}

sat::Model Clauses::all_false() const {
  sat::Model model;
  for (int variable = declared_variables; variable >= 1; --variable) model.make_true(-variable);
  return model;
}

std::string literal_text(int literal, const Names& names) {
  const int variable = std::abs(literal);
  return (literal < 0 ? "¬" : "") +
         (names.empty() ? fmt::format("x{}", variable) : names[variable - 1]);
}

std::string clause_text(std::span<const int> literals, const Names& names) {
  const auto texts = transformed(literals, [&](int own) { return literal_text(own, names); });
  return '(' + join(texts, " ∨ ") + ')';
}

}  // namespace puzzlesat::reduce
