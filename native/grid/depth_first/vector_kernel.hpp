#pragma once

#include "native/grid/depth_first/copying_search.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"

namespace puzzlesat::native {

constexpr int largest_vector_order = 16;

// Searches on the vector kernel. False, with nothing done, if the processor lacks the instructions,
// the order is too large, or a sign is not between neighbours.
bool search_on_vectors(const futoshiki::Futoshiki& puzzle, NodeLimit& limit);

}  // namespace puzzlesat::native
