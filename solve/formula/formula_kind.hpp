#pragma once

#include "kinds/catalogue.hpp"
#include "solve/formula/formula_instance.hpp"

// Formulas are instances for `solve`, `compare` and `study`. They have no native engine, encoding
// or picture, so their kind is not in the catalogue of puzzles.
namespace puzzlesat::solve {

const Kind& formula_kind();

// The kind of a puzzle or of a formula.
const Kind& kind_of(const Puzzle& puzzle);

// Either name may be empty.
ReadAs read_as(std::string_view format, std::string_view kind);

// all_formats(), and the one in which a result folder keeps its formulas.
Formats formats_with_formulas();

}  // namespace puzzlesat::solve
