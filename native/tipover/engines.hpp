#pragma once

#include "native/search/cdcl.hpp"
#include "native/search/depth_first.hpp"
#include "native/tipover/novelty_search.hpp"
#include "native/tipover/planner/tuning.hpp"
#include "puzzles/tipover/tipover.hpp"

namespace puzzlesat::native {

// `watcher` may be empty.
void climb_ladder(const tipover::TipOver& board, Job& job, Rung rung, const Watcher& watcher = {});

// Work is counted as the budget counts it.
struct TipOverTuning {
  std::size_t most_bitboard_positions = 2000;
  // Novelty search goes first, for this much work a node of the graph. Most boards are then over.
  std::int64_t first_turn_per_node = 20;
  std::int64_t bounding_turn_per_node = 60;  // The same when the fewest tips are wanted.
  // From then on the planner decides nearly all boards, so A* and novelty search get short turns.
  std::int64_t planner_turn = 500'000;
  std::int64_t search_turn = 40'000;
  // On a board that is known to be solvable, for fewer tips.
  std::int64_t bounded_planner_turn = 200'000;
  std::int64_t corridor_turn = 500'000;
  std::size_t few_falls = 6;  // See PositionSearch.
  NoveltyTuning any_solution;
  // The shortest solution of these is the first upper bound on the fewest tips.
  std::array<NoveltyTuning, 2> short_solutions{
      {{.clearing_price = 1, .window_price = 1, .made_tip_price = 1},
       {.clearing_price = 2, .window_price = 1, .made_tip_price = 1}}};
  PlannerTuning planner;
  CdclTuning cdcl{.restart_interval = 30};
};

// The part of the engine that had the last word.
enum class TipOverPart { bitboards, novelty, a_star, planner, corridor };

// Searches over positions, taking turns with a planner that learns from conflicts.
TipOverPart solve_tuned(const tipover::TipOver& board, Job& job, const TipOverTuning& tuning = {});

}  // namespace puzzlesat::native
