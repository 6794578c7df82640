#pragma once

#include "base/text.hpp"
#include "sat/dimacs.hpp"

namespace puzzlesat::reduce {

// Reads DIMACS, or a formula as it is written on a blackboard: (x ∨ ¬y) ∧ (y | ~z_1) & x. A clause
// of several literals needs its brackets, so that no rule of precedence is guessed. If all names
// are like x3, they give the variables' numbers; otherwise the order of first appearance does.
sat::QuantifiedFormula read_formula(Lines& lines, bool takes_quantifiers = false);

}  // namespace puzzlesat::reduce
