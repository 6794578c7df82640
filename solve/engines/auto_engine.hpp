#pragma once

#include "solve/engines/tuned_engine.hpp"

namespace puzzlesat::solve {

// The two routes side by side, or whichever of them can do the job.
class AutoEngine final : public Engine {
 public:
  explicit AutoEngine(const EngineSpec& spec);

  Abilities abilities(const Kind& kind) const override;
  void search(const Kind& kind, const Puzzle& puzzle, Job& job) const override;
  std::string encoding_for(const Kind& kind) const override { return sat_.encoding_for(kind); }

 private:
  TunedEngine native_;
  SolverEngine sat_;
  int native_threads_;
};

}  // namespace puzzlesat::solve
