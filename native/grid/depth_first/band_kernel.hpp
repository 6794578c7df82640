#pragma once

#include "native/grid/depth_first/copying_search.hpp"
#include "puzzles/grid/model.hpp"

namespace puzzlesat::native {

// Searches the classic Sudoku: boxes of 3 × 3, and nothing but givens. False, with nothing done,
// for any other model.
bool search_on_bands(const grid::Model& puzzle, NodeLimit& limit, VectorSet set);

}  // namespace puzzlesat::native
