#pragma once

#include "native/search/depth_first.hpp"
#include "puzzles/tipover/tipover.hpp"

namespace puzzlesat::native {

void climb_ladder(const tipover::TipOver& board, Rung rung, Job& job);

// Best-first search over positions, taking turns with a planner that learns from conflicts.
void solve_tuned(const tipover::TipOver& board, Job& job);

}  // namespace puzzlesat::native
