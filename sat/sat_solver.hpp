#pragma once

#include <cstdio>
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

struct SolverOptions {
  std::vector<std::string> arguments;  // The user's own.
  std::optional<std::uint64_t> seed;
};

// With a `proof` the solver writes DRAT there, which is whole once a call has found no model. Such
// a solver takes one call, without assumptions.
std::unique_ptr<SatSolver> linked_cadical(const SolverOptions& options = {},
                                          std::shared_ptr<std::FILE> proof = nullptr);

std::string linked_cadical_version();

// Whether the linked CaDiCaL takes an argument such as --phase=0.
bool is_cadical_option(const std::string& argument);

// `solver` gets the clauses, and the literals of each, in an order that the seed decides, and the
// variables shuffled a little. Most solvers ignore their own seed unless they are told to be
// random.
std::unique_ptr<SatSolver> shuffled(std::unique_ptr<SatSolver> solver, std::uint64_t seed);

// `solver` gets only the variables that occur, so that a high number costs it no memory. The others
// have no value in a model.
std::unique_ptr<SatSolver> compacted(std::unique_ptr<SatSolver> solver);

// First resolves away the variables that only pass a value along. `solver` gets what is left.
std::optional<Model> solve_after_elimination(const Formula& formula,
                                             std::unique_ptr<SatSolver> solver, Effort& effort);

}  // namespace puzzlesat::sat
