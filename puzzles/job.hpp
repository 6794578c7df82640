#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>

#include "base/budget.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat {

constexpr std::uint64_t all_solutions = std::numeric_limits<std::uint64_t>::max();

struct Goal {
  std::uint64_t count = 1;  // Stop at this many solutions. Above 1 for Futoshiki only.
  bool optimal = false;     // The fewest moves, proved.
  bool certify = false;     // Check a proof of every "there is none".
};

struct Stats {
  std::uint64_t nodes = 0;       // Choices tried, or states expanded.
  std::uint64_t backtracks = 0;  // Choices taken back, or conflicts learned from.
  std::uint64_t variables = 0;
  std::uint64_t clauses = 0;
  double encode_seconds = 0;
  double load_seconds = 0;
  double solve_seconds = 0;
  double decode_seconds = 0;
  double certify_seconds = 0;
};

// One engine's work on one puzzle: what is asked, within what limits, and what has been found.
// An engine returns when found() says so or when there are no more solutions, and otherwise throws
// Undecided.
struct Job {
  explicit Job(Goal wanted = {}, Limits limits = {}) : goal(wanted), budget(limits) {}

  // Takes a solution, and says whether more are wanted.
  bool found(Solution solution) {
    if (on_solution) on_solution(solution);
    if (++count == 1) first = std::move(solution);
    return count < goal.count;
  }

  Goal goal;
  Budget budget;
  std::function<void(const Solution&)> on_solution;  // Sees each one before it is counted.

  Stats stats;
  std::uint64_t count = 0;
  Solution first;
  bool proof_checked = false;  // Whether the claim that none or no more exist was certified.
};

}  // namespace puzzlesat
