#pragma once

#include "native/grid/depth_first/copying_search.hpp"
#include "puzzles/grid/model.hpp"

namespace puzzlesat::native {

constexpr int largest_vector_order = 16;

// Searches on the vector kernel, with instructions that this processor has. False, with nothing
// done, if the order is too large, a sign is not between neighbours, or there are boxes or gaps.
bool search_on_vectors(const grid::Model& puzzle, NodeLimit& limit, LaneHandover& handover,
                       VectorSet set);

}  // namespace puzzlesat::native
