#pragma once

#include <memory>

#include "base/bits.hpp"
#include "native/grid/local/annealed_beliefs.hpp"
#include "native/grid/vector_set.hpp"

namespace puzzlesat::native::annealing {

// For a grid without boxes. Its cells are dealt into that many groups anew for each sweep.
std::unique_ptr<AnnealedBeliefs> line_beliefs(const grid::Model& puzzle,
                                              const std::vector<WideMask>& domains, int groups,
                                              VectorSet set);

}  // namespace puzzlesat::native::annealing
