#pragma once

#include "explain/explanation.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"

namespace puzzlesat::explain {

// For a puzzle without a solution: a minimal set of its clues that has none, and why.
Explanation explain_conflict(const futoshiki::Futoshiki& puzzle, Budget& budget);

}  // namespace puzzlesat::explain
