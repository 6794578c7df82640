#pragma once

#include "puzzles/job.hpp"

namespace puzzlesat::solve {

using Entrant = std::function<void(Job&)>;

// Runs the searches side by side, each with a job of its own. The first to finish has the answer,
// which goes to `job`, and its place is returned. The first `teammates` have a seed each, and share
// their work; so if one of them wins, the counts are those of all.
std::size_t race(const std::vector<Entrant>& entrants, std::size_t teammates, Job& job);

}  // namespace puzzlesat::solve
