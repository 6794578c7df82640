#pragma once

#include "puzzles/tipover/layout.hpp"

namespace puzzlesat::encoder {

// Sorts the places by the number of falls that it takes to get there, and gives for each number the
// falls that lead one further. A path to the target uses one of each such ring. A solver would have
// to count arcs to see that, and so is slow to refute a tipper shut in near the start.
std::vector<std::vector<int>> rings_of(const tipover::Layout& layout, bool may_clear);

}  // namespace puzzlesat::encoder
