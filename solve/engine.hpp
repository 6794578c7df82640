#pragma once

#include <optional>
#include <string>

#include "solve/catalogue.hpp"
#include "puzzles/outcome.hpp"

namespace puzzlesat::compare {

// A way to solve puzzles, by its name on the command line.
class Engine {
 public:
  // Throws Error for an unknown name or a missing program.
  explicit Engine(std::string name);

  const std::string& name() const { return name_; }
  bool is_external() const { return command_.has_value(); }
  bool applies_to(const Kind& kind) const;

  // Solves, and has the puzzle's checker judge each solution before it is counted.
  Outcome solve(const Puzzle& puzzle, Goal goal, Limits limits) const;

  // For a caller that checks the solution itself, off the clock.
  Outcome solve_unchecked(const Puzzle& puzzle, Goal goal, Limits limits) const;

  // As above, but the solutions also go to the job's own `on_solution`.
  Outcome run(const Puzzle& puzzle, Job& job) const;

 private:
  enum class Route { native, sat, race };

  void dispatch(const Kind& kind, const Puzzle& puzzle, Job& job) const;
  void solve_by_sat(const Kind& kind, const Puzzle& puzzle, Job& job) const;

  std::string name_;
  Route route_ = Route::sat;
  std::string encoding_;  // Empty for each kind's default.
  std::optional<encoder::SolverCommand> command_;
};

// For help texts and messages.
std::string engine_names();

// The message for a solution that the checker rejects, or nothing.
std::optional<std::string> fault_of(const Puzzle& puzzle, const Solution& solution);

}  // namespace puzzlesat::compare
