#pragma once

#include "base/budget.hpp"
#include "puzzles/grid/grid.hpp"
#include "solve/judgement.hpp"

namespace puzzlesat::solve {

// Valid if the models of the formula in `dimacs` are just the solutions of the puzzle. `map` may be
// null; see encoder::ForeignCnf.
Judgement judge_grid_encoding(const grid::Grid& puzzle, Lines& dimacs, Lines* map, Limits limits);

}  // namespace puzzlesat::solve
