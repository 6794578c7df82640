#pragma once

#include <string>

#include "puzzles/grid/grid.hpp"
#include "puzzles/job.hpp"

// Proofs about grids that come from the native search, and are checked as they come.
namespace puzzlesat::solve {

// Solves as `native` does. If there is no solution, or no further one, lookahead then tries to
// prove that, and sets the job's `proof_checked` if it can.
void solve_with_proof(const grid::Grid& puzzle, Job& job);

// Checks that each solution completes one of `cubes`, which are what native::split_into_cubes() has
// given for that count. Throws WrongAnswer if that does not follow.
void prove_cover(const grid::Grid& puzzle, int count, const std::vector<Solution>& cubes,
                 Effort& effort);

}  // namespace puzzlesat::solve
