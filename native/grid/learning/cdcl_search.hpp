#pragma once

#include <vector>

#include "native/grid/tuning.hpp"
#include "puzzles/grid/model.hpp"
#include "puzzles/job.hpp"

namespace puzzlesat::native {

struct CdclPath : CdclCounts {
  bool solved_locally = false;  // The first solution came from local search.
  std::uint64_t hall_sets = 0;  // Deductions by matching.
};

// Finds the solutions other than those `found` before, taking turns with local search until there
// is one. If an `audit` solution is given, every deduction is held against it; see
// Cdcl::audit_against().
CdclPath search_by_cdcl(const grid::Model& puzzle, const std::vector<Solution>& found,
                        Job& job, const GridTuning& tuning, const Solution* audit = nullptr);

}  // namespace puzzlesat::native
