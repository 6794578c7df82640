#pragma once

#include "native/grid/node_limit.hpp"
#include "puzzles/grid/model.hpp"

namespace puzzlesat::native {

// Searches a Sudoku of order 9, with a search node in each of 16 lanes. It takes the same steps
// with any vectors. False if the model is another.
bool search_sudoku_in_lanes(const grid::Model& puzzle, NodeLimit& limit, VectorSet set);

}  // namespace puzzlesat::native
