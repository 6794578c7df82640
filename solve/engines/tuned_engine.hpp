#pragma once

#include "solve/engines/race.hpp"
#include "solve/engines/solver_engine.hpp"

namespace puzzlesat::solve {

// The tuned native search, with proofs and threads.
class TunedEngine final : public NativeEngine {
 public:
  TunedEngine(const EngineSpec& spec, const std::string& /*suffix*/) : threads_(spec.threads) {}

  Abilities abilities(const Kind& kind) const override;
  void search(const Kind& kind, const Puzzle& puzzle, Job& job) const override;

  // For a kind that it proves things about. Where lookahead finds no proof, `prover` is asked.
  static void search_with_proof(const Kind& kind, const Puzzle& puzzle, const SolverEngine& prover,
                                Job& job);

  // The searches for that many threads; or just one, if the kind cannot share this job out.
  std::vector<Entrant> team(const Kind& kind, const Puzzle& puzzle, const Goal& goal,
                            int threads) const;

 private:
  int threads_;
};

}  // namespace puzzlesat::solve
