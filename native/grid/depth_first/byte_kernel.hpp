#pragma once

#include "native/grid/depth_first/copying_search.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"

namespace puzzlesat::native {

constexpr int largest_byte_order = 8;

// As search_on_vectors(), for the orders whose whole grid fits in two vectors.
bool search_on_bytes(const futoshiki::Futoshiki& puzzle, NodeLimit& limit);

}  // namespace puzzlesat::native
