#pragma once

#include "native/grid/depth_first/copying_search.hpp"
#include "puzzles/grid/model.hpp"

namespace puzzlesat::native {

constexpr int largest_byte_order = 8;

// As search_on_vectors(), for the orders whose whole grid fits in two vectors. It takes gaps too.
bool search_on_bytes(const grid::Model& puzzle, NodeLimit& limit, LaneHandover& handover,
                     VectorSet set);

}  // namespace puzzlesat::native
