#pragma once

#include <functional>
#include <vector>

#include "native/search/ladder.hpp"
#include "puzzles/job.hpp"
#include "puzzles/planks/planks.hpp"

namespace puzzlesat::native {

// Plain backtracking with iterative deepening. The higher rungs of the ladder do not apply: every
// move can be undone, so no option is ever struck out, and there are no domains to compare.
void backtrack(const planks::Planks& puzzle, Job& job, const Watcher& watcher = {});

struct PlanksTuning {
  std::size_t states_before_novelty = 200'000;
  std::size_t novelty_slots_per_pair = 64;   // The size of its table, for each pair of gaps,
  std::size_t most_novelty_slots = 1 << 24;  // and at most.
};

// The part of the engine that had the last word.
enum class PlanksPart { a_star, novelty };

// A* for the fewest moves. If any solution will do and A* takes long, a search for novelty.
PlanksPart solve_tuned(const planks::Planks& puzzle, Job& job, const PlanksTuning& tuning = {});

// Calls `visit` with the planks of every state that can be reached, whatever the target.
void explore(const planks::Planks& puzzle, Budget& budget,
             const std::function<void(const std::vector<planks::Plank>&)>& visit);

}  // namespace puzzlesat::native
