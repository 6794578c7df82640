#pragma once

#include "compare/experiment.hpp"
#include "solve/any_engine.hpp"

namespace puzzlesat::compare {

struct Measurement {
  Run run;
  Solution solution;             // Not checked yet.
  bool was_interrupted = false;  // From outside, so it says nothing of the engine.
};

// Times an engine on a puzzle that has been read already. A first solve of under 10 ms by a
// built-in engine is mostly page faults and cold caches; it is taken as a warm-up, and the median
// of 3 to 15 further solves counts.
Measurement measure(const solve::AnyEngine& engine, const Puzzle& puzzle,
                    const Conditions& conditions, const std::function<void(bool)>& set_clock = {});

// Has the checker judge the solution, and completes the run with its verdict.
Run checked(Measurement measurement, const Puzzle& puzzle);

}  // namespace puzzlesat::compare
