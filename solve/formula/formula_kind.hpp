#pragma once

#include "solve/catalogue.hpp"
#include "solve/formula/formula_instance.hpp"

// Formulas are instances for `solve`, `compare` and `study`. They have no native engine, encoding
// or picture, so their kind is not in the catalogue of puzzles.
namespace puzzlesat::solve {

const Kind& formula_kind();

// all_formats(), and the one in which a result folder keeps its formulas.
Formats formats_with_formulas();

}  // namespace puzzlesat::solve
