#pragma once

#include "native/search/cdcl.hpp"
#include "native/search/depth_first.hpp"
#include "puzzles/tipover/tipover.hpp"

namespace puzzlesat::native {

// `watcher` may be empty.
void climb_ladder(const tipover::TipOver& board, Job& job, Rung rung, const Watcher& watcher = {});

// Work is counted as the budget counts it.
struct TipOverTuning {
  // Most boards are over within the first turn, and never pay for a planner.
  std::int64_t search_turn = 500'000;
  // The planner's steps are cheaper, and this takes about as long.
  std::int64_t planner_turn = 1'000'000;
  std::size_t few_falls = 6;  // See PositionSearch.
  CdclTuning cdcl;
};

// The part of the engine that had the last word.
enum class TipOverPart { greedy, a_star, planner };

// Best-first search over positions, taking turns with a planner that learns from conflicts.
TipOverPart solve_tuned(const tipover::TipOver& board, Job& job, const TipOverTuning& tuning = {});

}  // namespace puzzlesat::native
