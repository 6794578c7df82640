#pragma once

#include "explain/explanation.hpp"
#include "puzzles/grid/model.hpp"

namespace puzzlesat::explain {

// For a puzzle without a solution: a minimal set of its clues that has none, and why.
Explanation explain_conflict(const grid::Model& puzzle, Budget& budget);

}  // namespace puzzlesat::explain
