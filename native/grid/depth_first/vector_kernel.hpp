#pragma once

#include "native/grid/depth_first/copying_search.hpp"
#include "puzzles/grid/model.hpp"

namespace puzzlesat::native {

constexpr int largest_vector_order = 16;

// Searches on the vector kernel. False, with nothing done, if the processor lacks the instructions,
// the order is too large, a sign is not between neighbours, or there are boxes or gaps.
bool search_on_vectors(const grid::Model& puzzle, NodeLimit& limit);

}  // namespace puzzlesat::native
