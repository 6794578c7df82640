#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>

#include "base/stats.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat {

constexpr std::uint64_t all_solutions = std::numeric_limits<std::uint64_t>::max();

struct Goal {
  std::uint64_t count = 1;            // Stop at this many solutions. Above 1 for grids only.
  bool optimal = false;               // The fewest moves, proved.
  bool certify = false;               // Check a proof of every "there is none".
  bool list = false;                  // Keep every solution, and not just the first.
  std::optional<std::uint64_t> seed;  // For the engines that make random choices.
};

// One engine's work on one puzzle: what is asked, within what limits, and what has been found.
// An engine returns when found() says so or when there are no more solutions, and otherwise throws
// Undecided.
struct Job : Effort {
  explicit Job(Goal wanted = {}, Limits limits = {}) : Effort{Budget(limits)}, goal(wanted) {}

  // Takes a solution, and says whether more are wanted.
  bool found(Solution solution) {
    if (on_solution) on_solution(solution);
    if (goal.list) listed.push_back(solution);
    ++count;
    if (count == 1) first = std::move(solution);
    return count < goal.count;
  }

  Goal goal;
  std::function<void(const Solution&)> on_solution;  // Sees each one before it is counted.

  std::uint64_t count = 0;
  Solution first;
  std::vector<Solution> listed;
  bool proof_checked = false;  // Whether the claim that none or no more exist was certified.
  bool claims_fewest = true;  // With `goal.optimal`. Only someone else's program may leave it open.
};

}  // namespace puzzlesat
