#pragma once

#include "puzzles/job.hpp"
#include "puzzles/tipover/tipover.hpp"

namespace puzzlesat::native {

// Blind search on a board of up to 64 cells, with a bit for each cell. On the cards of the boxed
// game it is over before the other searches would have built their graph.
//
// True if it has done the job. False for a larger board, or after that many positions.
bool search_on_bitboards(const tipover::TipOver& board, Job& job, std::size_t most_positions);

}  // namespace puzzlesat::native
