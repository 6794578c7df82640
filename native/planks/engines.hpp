#pragma once

#include <functional>
#include <vector>

#include "puzzles/job.hpp"
#include "puzzles/planks/planks.hpp"

namespace puzzlesat::native {

// Plain backtracking with iterative deepening. The higher rungs of the ladder do not apply: every
// move can be undone, so no option is ever struck out, and there are no domains to compare.
void backtrack(const planks::Planks& puzzle, Job& job);

// A* for the fewest moves. If any solution will do and that drags on, a search for novelty.
void solve_tuned(const planks::Planks& puzzle, Job& job);

// Calls `visit` with the planks of every state that can be reached, whatever the target.
void explore(const planks::Planks& puzzle, Budget& budget,
             const std::function<void(const std::vector<planks::Plank>&)>& visit);

}  // namespace puzzlesat::native
