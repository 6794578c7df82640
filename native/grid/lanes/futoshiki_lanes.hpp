#pragma once

#include <cstdint>
#include <vector>

#include "native/grid/node_limit.hpp"
#include "puzzles/grid/model.hpp"

namespace puzzlesat::native {

constexpr int largest_lane_order = 16;

// What a depth-first search has still to visit, and what it has found out about the cells.
struct OpenNodes {
  std::vector<std::uint16_t> domains;  // Those of all cells, node after node, the deepest last.
  std::vector<int> weights;
};

// Whether the search below takes this model.
bool fits_futoshiki_lanes(const grid::Model& puzzle, VectorSet set);

// Goes on from those nodes, with a search node in each of 32 lanes. It takes the same steps with
// any vectors. The signs have no cycle, or no node would be open.
void search_futoshiki_in_lanes(const grid::Model& puzzle, const OpenNodes& open, NodeLimit& limit,
                               VectorSet set);

}  // namespace puzzlesat::native
