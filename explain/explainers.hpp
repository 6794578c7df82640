#pragma once

#include "explain/explanation.hpp"
#include "puzzles/grid/grid.hpp"
#include "puzzles/planks/planks.hpp"
#include "puzzles/tipover/tipover.hpp"

// Each throws Error for a state that cannot come about, and Undecided at a limit.
namespace puzzlesat::explain {

Explanation explain_grid(const grid::Grid& puzzle, const Question& question, Budget& budget);
Explanation explain_tipover(const tipover::TipOver& board, const Question& question,
                            Budget& budget);
Explanation explain_planks(const planks::Planks& puzzle, const Question& question, Budget& budget);

}  // namespace puzzlesat::explain
