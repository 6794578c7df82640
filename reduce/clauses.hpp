#pragma once

#include <span>
#include <string>
#include <vector>

#include "sat/formula.hpp"

namespace puzzlesat::reduce {

// Literals as in DIMACS, sorted by variable.
using Clause = std::vector<int>;

// What the user calls variable 1, 2 and so on; empty for x1, x2 and so on.
using Names = std::vector<std::string>;

// A formula without repeated literals, clauses that always hold, and variables that then occur
// nowhere. Every reduction starts from this.
struct Clauses {
  explicit Clauses(const sat::Formula& formula, Names own_names = {});

  // The place of a literal's variable in `variables`.
  int index_of(int literal) const;

  // Every variable of the formula is false, so that a lift need only set those that matter.
  sat::Model all_false() const;

  Names names;
  int declared_variables;
  std::vector<int> variables;  // Sorted.
  std::vector<Clause> list;    // None is empty.
  bool has_empty_clause = false;
};

// "¬x2".
std::string literal_text(int literal, const Names& names = {});

// "(x1 ∨ ¬x2)".
std::string clause_text(std::span<const int> literals, const Names& names = {});

}  // namespace puzzlesat::reduce
