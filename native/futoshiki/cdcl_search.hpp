#pragma once

#include <vector>

#include "puzzles/futoshiki/futoshiki.hpp"
#include "puzzles/job.hpp"

namespace puzzlesat::native {

// Finds the solutions other than those `known`, learning from conflicts.
void search_with_learning(const futoshiki::Futoshiki& puzzle, const std::vector<Solution>& known,
                          Job& job);

}  // namespace puzzlesat::native
