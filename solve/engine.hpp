#pragma once

#include <map>
#include <optional>
#include <string>

#include "kinds/attempt.hpp"
#include "solve/formula/formula_kind.hpp"
#include "solve/outside/model_solvers.hpp"
#include "solve/outside/program_engine.hpp"
#include "solve/solver_choice.hpp"

namespace puzzlesat::solve {

constexpr std::int64_t largest_seed = 2'000'000'000;  // What all the named solvers take.

// An engine as the user asks for it.
struct EngineSpec {
  std::string name;
  std::string encoding;                // For a SAT engine whose name has none.
  std::vector<std::string> arguments;  // For a SAT solver or a program.
  std::optional<std::uint64_t> seed;
  std::string folder = ".";   // Where a program runs.
  std::string submission;     // For a program that is being marked: its file or folder.
  bool is_sandboxed = false;  // It then sees little else.
  int threads = 1;            // For one puzzle. `auto` takes two at least.

  // The encoding program:COMMAND, from its name or its `encoding`; empty if it has another.
  std::string user_encoding() const;
  // Whether its answers rest on a user's own solver or encoder, which a study marks.
  bool is_users_work() const {
    return name.starts_with(Program::prefix) || !user_encoding().empty();
  }
  // Whether it holds a command of the user's own.
  bool is_command() const { return name.starts_with("cmd:") || is_users_work(); }
  // Whether it runs a program that is no part of puzzlesat.
  bool is_external() const;
  // The outside programs on whose word its claims rest.
  std::string author() const;
};

// Throws Error if they are given an `encoding` that none of them would use.
void require_use_of_encoding(std::span<const EngineSpec> engines);

// A way to solve puzzles.
class Engine {
 public:
  // Throws Error for an unknown name, senseless switches or a missing program.
  explicit Engine(EngineSpec spec);
  explicit Engine(const std::string& name) : Engine(EngineSpec{name}) {}

  const EngineSpec& spec() const { return spec_; }
  const std::string& name() const { return spec_.name; }
  bool is_external() const { return solver_.command || program_ || model_solver_ || encoder_; }
  bool uses_sat() const { return route_ == Route::sat || route_ == Route::race; }
  bool applies_to(const Kind& kind) const;
  bool can_count(const Kind& kind) const {
    return kind.is_grid || (kind.counter && (name() == "native" || route_ == Route::race));
  }

  // Throws Error, with the cause, for a goal that it could only ignore.
  void require_able(const Kind& kind, const Goal& goal) const;

  // Its encoding for that kind with all switches; empty if it uses none.
  std::string encoding_for(const Kind& kind) const;

  // That of the program that it runs; empty if it runs none.
  std::string version() const;

  // The files that this program consists of; see files_of_command().
  std::vector<std::string> files() const;

  // Solves, and has the puzzle's checker judge each solution before it is counted. A certificate
  // goes to KEEP_AS.cnf and KEEP_AS.drat, unless `keep_as` is empty.
  // The claims of an outside program are also tested; see solve/claims.hpp.
  Outcome solve(const Puzzle& puzzle, Goal goal, Limits limits,
                const std::string& keep_as = "") const;

  // For a caller that checks the solutions itself, by the job's `on_solution` or afterwards.
  Outcome run(const Puzzle& puzzle, Job& job, const std::string& keep_as = "") const;

 private:
  enum class Route { native, sat, race, program, model };

  // Of each program that it runs.
  std::vector<std::vector<std::string>> commands() const;
  // `racer` counts the searches that run side by side, from 0.
  void solve_by_sat(const Kind& kind, const Puzzle& puzzle, Job& job, const std::string& keep_as,
                    int racer = 0) const;
  void certify_natively(const Kind& kind, const Puzzle& puzzle, Job& job,
                        const std::string& keep_as) const;
  std::string_view race(const Kind& kind, const Puzzle& puzzle, Job& job) const;
  std::string choose_solver();
  void choose_encodings(const std::string& text);
  std::string_view dispatch(const Kind& kind, const Puzzle& puzzle, Job& job,
                            const std::string& keep_as) const;

  EngineSpec spec_;
  Route route_ = Route::sat;
  SolverChoice solver_;
  std::optional<Program> program_;
  std::optional<ModelSolver> model_solver_;
  std::optional<OwnCommand> encoder_;
  bool names_encoding_ = false;
  std::map<const Kind*, ChosenEncoding> encodings_;  // For the kinds that have its encoding.
};

// The name of the engine that encodes as this one does, but for the linked CaDiCaL. Nothing for an
// engine that uses no SAT solver.
std::optional<std::string> on_linked_solver(const std::string& name);

// For messages and completion.
std::vector<std::string> engine_names();

}  // namespace puzzlesat::solve
