#pragma once

#include "base/budget.hpp"
#include "kinds/judgement.hpp"
#include "puzzles/grid/grid.hpp"

namespace puzzlesat {

// Valid if the models of the formula in `dimacs` are just the solutions of the puzzle. `map` may be
// null; see encoder::ForeignCnf.
Judgement judge_grid_encoding(const grid::Grid& puzzle, Lines& dimacs, Lines* map, Limits limits);

}  // namespace puzzlesat
