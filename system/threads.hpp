#pragma once

#include <functional>
#include <span>

#include "base/budget.hpp"

namespace puzzlesat {

// A search that has a budget to itself, through which it can be cancelled. It returns with the
// answer, or throws Undecided.
struct Racer {
  std::function<void()> search;
  Budget* budget;
};

// Runs the searches side by side until one has the answer, and returns its place. The first runs on
// the calling thread, and the others get theirs only after its head start, so an easy question pays
// nothing for them. If all reach their limits, it throws what the first threw.
std::size_t run_on_threads(std::span<const Racer> racers, double head_start_seconds);

}  // namespace puzzlesat
