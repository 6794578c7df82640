#pragma once

#include "base/text.hpp"
#include "sat/formula.hpp"

namespace puzzlesat::web {

// Reads a formula as it is written on a blackboard: (x1 ∨ ¬x2) ∧ (x2 | ~x3) & x4. A clause of
// several literals needs its brackets, so that no rule of precedence is guessed.
sat::Formula read_typed_formula(Lines& lines);

}  // namespace puzzlesat::web
