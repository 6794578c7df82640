#pragma once

#include "kinds/catalogue.hpp"
#include "solve/formula/formula_instance.hpp"

// Formulas are instances for `solve`, `compare` and `study`. A large one stays in its file, so
// their format and their generator are here, and not in the core with formula_kind().
namespace puzzlesat::solve {

// How a result folder keeps its formulas.
const Format& formula_format();

// Nothing if there is no such kind.
const generate::Generator* find_generator(std::string_view kind);

// Either name may be empty.
ReadAs read_as(std::string_view format, std::string_view kind);

// all_formats(), and formula_format().
Formats formats_with_formulas();

}  // namespace puzzlesat::solve
