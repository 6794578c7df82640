#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "system/file.hpp"
#include "sat/formula.hpp"
#include "puzzles/job.hpp"

namespace puzzlesat::encoder {

using cnf::always;
using cnf::Formula;
using cnf::Lit;
using cnf::Model;
using cnf::never;

// A SAT solver at work on one formula, which may grow between calls.
class SatSolver {
 public:
  virtual ~SatSolver() = default;

  // A model in which the assumptions hold, or nothing if there is none. Throws Undecided.
  virtual std::optional<Model> solve(const Formula& formula, std::span<const Lit> assumptions,
                                     Job& job) = 0;

  // Solves afresh, with the assumptions as unit clauses, and writes a DRAT proof. False if this
  // solver cannot write one.
  virtual bool write_proof(const Formula& formula, std::span<const Lit> assumptions,
                           const ScratchFile& proof, Job& job) = 0;
};

std::unique_ptr<SatSolver> linked_cadical();
std::string linked_cadical_version();

// How to call a solver that is a program of its own.
struct SolverCommand {
  std::vector<std::string> arguments;  // {} stands for the CNF file.
  bool has_result_file = false;        // It takes one more file, and answers there.
  bool writes_drat = false;            // It takes one more file, and writes its proof there.
};

// The solvers that are known by name.
const std::vector<SolverCommand>& named_solvers();

std::unique_ptr<SatSolver> external_solver(const SolverCommand& command);

}  // namespace puzzlesat::encoder
