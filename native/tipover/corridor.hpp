#pragma once

#include "native/tipover/graph.hpp"

namespace puzzlesat::native {

// The layout without the falls that no solution of up to `most_tips` can use. On a large board,
// only a corridor round the shortest ways is left.
tipover::Layout corridor_of(const FallGraph& graph, int most_tips, Budget& budget);

}  // namespace puzzlesat::native
