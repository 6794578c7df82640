#pragma once

#include <functional>

#include "puzzles/job.hpp"

namespace puzzlesat::solve {

using Contestant = std::function<void(Job&)>;

enum class Winner { favourite, challenger };

// Gives the job the answer of whichever ends first. The favourite runs on the calling thread, and
// the challenger gets a thread only after a head start, so an easy puzzle pays nothing for it.
Winner race(Job& job, const Contestant& favourite, const Contestant& challenger);

}  // namespace puzzlesat::solve
