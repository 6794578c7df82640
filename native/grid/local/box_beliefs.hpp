#pragma once

#include <memory>

#include "base/bits.hpp"
#include "native/grid/local/annealed_beliefs.hpp"
#include "native/grid/vector_set.hpp"

namespace puzzlesat::native::annealing {

// For a Sudoku, with a group for each box. A cell with one value has taken it from its units. Null
// if a band lacks a value in so many boxes that a sweep would take too long.
std::unique_ptr<AnnealedBeliefs> box_beliefs(const grid::Model& puzzle,
                                             const std::vector<WideMask>& domains, VectorSet set);

}  // namespace puzzlesat::native::annealing
