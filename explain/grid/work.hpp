#pragma once

#include "explain/grid/deduction.hpp"
#include "puzzles/grid/grid.hpp"

// A player's entries and pencil marks. In `work`, both have a place for each cell.
namespace puzzlesat::explain {

// What that player sees. `marks` may be empty.
Grid grid_at(const grid::Model& puzzle, const Solution& entries, const std::vector<Mask>& marks);

// For a puzzle with this one solution.
std::optional<Explanation> mistakes_against(const Solution& solution, const grid::Model& puzzle,
                                            const Question& work);

// For a puzzle with several. If the work is right, `solutions` gets the one or two that agree with
// it.
std::optional<Explanation> mistakes_among_many(const grid::Grid& puzzle, const Question& work,
                                               std::vector<Solution>& solutions, Budget& budget);

}  // namespace puzzlesat::explain
