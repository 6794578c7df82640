#pragma once

#include "puzzles/job.hpp"
#include "puzzles/tipover/tipover.hpp"

namespace puzzlesat::native {

// Hands the job one playable order of each set of tips that wins, and of which no smaller part
// does. The smallest come first. It gives up, by Undecided, after `most_positions`.
void list_winning_sets(const tipover::TipOver& board, Job& job,
                       std::size_t most_positions = SIZE_MAX);

}  // namespace puzzlesat::native
