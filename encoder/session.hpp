#pragma once

#include <functional>
#include <memory>

#include "encoder/switches.hpp"
#include "puzzles/job.hpp"
#include "sat/sat_solver.hpp"

namespace puzzlesat::encoder {

using sat::always;
using sat::Formula;
using sat::Lit;
using sat::Model;
using sat::never;

// How the SAT route is to do a job.
struct SatRoute {
  Switches switches;
  std::function<std::unique_ptr<sat::SatSolver>()> make_solver;
  // Solves a formula afresh with a proof, and checks that proof. False if there is a model. It is
  // empty if the solver writes no proofs.
  std::function<bool(const Formula&, std::string_view claim, Effort&)> refute_with_proof;
};

// One formula and the solver that works on it for a job. It keeps the job's statistics.
class Session {
 public:
  Session(const SatRoute& route, Job& job);

  // Runs `write`, which adds to `formula`, on the clock for encoding.
  template <class Write>
  auto encode(Write write) {
    return timed(job_.stats.encode_seconds, write);
  }

  template <class Read>
  auto decode(Read read) {
    return timed(job_.stats.decode_seconds, read);
  }

  std::optional<Model> solve(std::vector<Lit> assumptions = {});

  // For a formula that is mostly chains. It must be the session's only call.
  std::optional<Model> solve_after_elimination();

  Formula formula;

 private:
  void count_formula();

  Job& job_;
  std::unique_ptr<sat::SatSolver> solver_;
};

// Writes a formula that has a model if some claim is false. It must state only the rules and the
// clues, since a proof vouches for no deduction that was made before the solver saw it.
using Counterclaim = std::function<void(Formula&)>;

// If the job asks for proofs, this has the solver refute the first of the formulas that has no
// model, and checks its proof. The last must have none.
void certify(std::string_view claim, const std::vector<Counterclaim>& formulas,
             const SatRoute& route, Job& job);

}  // namespace puzzlesat::encoder
