#pragma once

#include <cstdint>
#include <vector>

#include "native/grid/engines.hpp"

namespace puzzlesat::native {

struct PortfolioPath : CdclCounts {
  bool solved_locally = false;  // The first solution came from local search.
  bool exhausted_by_lookahead = false;
  std::uint64_t hall_sets = 0;  // Deductions by matching.
};

// Finds the solutions other than those `found` before. CDCL, lookahead and local search take turns.
// If an `audit` solution is given, every deduction of CDCL is held against it; see
// Cdcl::audit_against().
PortfolioPath search_in_turns(const grid::Model& puzzle, const std::vector<Solution>& found,
                              Job& job, const GridTuning& tuning, const Solution* audit = nullptr,
                              Teamwork teamwork = {});

}  // namespace puzzlesat::native
