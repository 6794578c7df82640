#pragma once

#include "explain/grid/deduction.hpp"

namespace puzzlesat::explain {

// Makes the deduction on the grid, and tells it. The step removes all that its sentence rules out.
Step make_step(const Deduction& deduction, Grid& grid);

// A refutation in one sentence, without its lines.
std::string gist_of(const Step& refutation, int order);

}  // namespace puzzlesat::explain
