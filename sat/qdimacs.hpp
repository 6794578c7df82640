#pragma once

#include "base/text.hpp"
#include "sat/formula.hpp"

namespace puzzlesat::sat {

struct Quantifier {
  int variable;
  bool is_universal;
};

// A quantified Boolean formula (QBF), such as ∀x ∃y (x ∨ y) ∧ (¬x ∨ ¬y).
struct QuantifiedFormula {
  std::vector<Quantifier> prefix;  // From the outside in. Other variables are outermost, and ∃.
  Formula matrix;
  std::vector<std::string> names;  // Of variable 1, 2 and so on; empty for x1, x2 and so on.
};

// Reads QDIMACS: DIMACS with lines such as "a 1 2 0" and "e 3 0" after the header.
QuantifiedFormula read_qdimacs(Lines& lines);

}  // namespace puzzlesat::sat
