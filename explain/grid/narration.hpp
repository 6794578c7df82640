#pragma once

#include "explain/grid/deduction.hpp"

namespace puzzlesat::explain {

// Makes the deduction on the grid, and tells it. If `only` is given, it removes just those.
Step make_step(const Deduction& deduction, Grid& grid,
               const std::vector<Candidate>* only = nullptr);

}  // namespace puzzlesat::explain
