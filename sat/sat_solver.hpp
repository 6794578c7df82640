#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/stats.hpp"
#include "sat/formula.hpp"

namespace puzzlesat::sat {

// A SAT solver at work on one formula, which may grow between calls.
class SatSolver {
 public:
  virtual ~SatSolver() = default;

  // A model in which the assumptions hold, or nothing if there is none. Throws Undecided.
  virtual std::optional<Model> solve(const Formula& formula, std::span<const Lit> assumptions,
                                     Effort& effort) = 0;
};

// How to call a solver that is a program of its own.
struct SolverCommand {
  std::vector<std::string> words;       // {} stands for the CNF file, and {seed} for the seed.
  std::vector<std::string> seed_words;  // Added if there is a seed,
  std::uint64_t least_seed = 0;         // and the solver takes it.
  std::string version_option;
  bool has_result_file = false;  // It takes one more file, and answers there.
  bool writes_drat = false;      // It takes one more file, and writes its proof there.
};

// The solvers that are known by name.
const std::vector<SolverCommand>& named_solvers();

// A solver, and how to set it up.
struct SolverChoice {
  std::optional<SolverCommand> command;  // Nothing for the linked CaDiCaL.
  std::vector<std::string> arguments;    // The user's own options.
  std::optional<std::uint64_t> seed;
  std::string folder = ".";  // Where a program runs.

  bool writes_drat() const { return !command || command->writes_drat; }
};

// With a `proof_path` the solver writes a DRAT proof there, which is whole once a call has found
// no model. Such a solver takes one call, without assumptions.
std::unique_ptr<SatSolver> linked_cadical(const SolverChoice& choice = {},
                                          const std::string& proof_path = "");
std::unique_ptr<SatSolver> external_solver(const SolverChoice& choice,
                                           const std::string& proof_path = "");

inline std::unique_ptr<SatSolver> make_solver(const SolverChoice& choice,
                                              const std::string& proof_path = "") {
  return choice.command ? external_solver(choice, proof_path) : linked_cadical(choice, proof_path);
}

std::string linked_cadical_version();

// Whether the linked CaDiCaL takes an argument such as --phase=0.
bool is_cadical_option(const std::string& argument);

// CaDiCaL reads CADICAL_* variables as options, which would skew a comparison unseen. This removes
// them from the environment, so it must be called before any thread is started.
void hide_cadical_environment();

// What a program says its version is, if it is a solver known by name, and a hash of its file.
std::string program_version(const std::string& program, const std::string& folder);

}  // namespace puzzlesat::sat
