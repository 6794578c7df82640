#pragma once

#include "encoder/grid/variables.hpp"

namespace puzzlesat::encoder {

// Redundant clauses, which state what a solver would have to find by counting.
void add_implied_clauses(const grid::Model& puzzle, const CellVariables& x, const BoundVariables& y,
                         Formula& cnf);

}  // namespace puzzlesat::encoder
