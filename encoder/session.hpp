#pragma once

#include <functional>
#include <memory>

#include "sat/sat_solver.hpp"

namespace puzzlesat::encoder {

using SolverFactory = std::function<std::unique_ptr<SatSolver>()>;

// One formula and the solver that works on it for a job. It keeps the job's statistics.
class Session {
 public:
  Session(const SolverFactory& make_solver, Job& job);

  // Runs `write`, which adds to `formula`, on the clock for encoding.
  template <class Write>
  auto encode(Write write) {
    const PhaseTimer timer(job_.stats.encode_seconds);
    return write();
  }

  template <class Read>
  auto decode(Read read) {
    const PhaseTimer timer(job_.stats.decode_seconds);
    return read();
  }

  std::optional<Model> solve(std::vector<Lit> assumptions = {});

  // The answer rests on there being no model under these assumptions. If the job asks for it, this
  // has the solver prove that, and checks the proof.
  void rely_on_refutation(std::vector<Lit> assumptions = {});

  Formula formula;

 private:
  void replace_constants(std::vector<Lit>& assumptions);

  Job& job_;
  std::unique_ptr<SatSolver> solver_;
};

}  // namespace puzzlesat::encoder
