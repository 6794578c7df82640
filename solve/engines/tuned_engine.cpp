#include "solve/engines/tuned_engine.hpp"

#include "solve/grid_proof.hpp"

namespace puzzlesat::solve {

void TunedEngine::search_with_proof(const Kind& kind, const Puzzle& puzzle,
                                    const SolverEngine& prover, Job& job) {
  start_native_counts(job);
  solve_with_proof(kind.as_grid(puzzle), job);
  if (job.proof_checked || job.count == job.goal.count) return;
  const PhaseTimer timer(job.stats.certify_seconds);
  Job second(
      {.count = job.count + 1, .certify = true, .seed = job.goal.seed, .keep_as = job.goal.keep_as},
      job.budget.remaining());
  second.on_solution = job.on_solution;
  prover.search_alone(kind, puzzle, second);
  if (second.count != job.count)
    throw WrongAnswer("the native search and the SAT route disagree on the number of solutions");
  job.proof_checked = second.proof_checked;
}

Abilities TunedEngine::abilities(const Kind& kind) const {
  Abilities can = NativeEngine::abilities(kind);
  can.proves = kind.as_grid != nullptr;
  return can;
}

// A proof is found on one thread.
void TunedEngine::search(const Kind& kind, const Puzzle& puzzle, Job& job) const {
  if (job.goal.certify && abilities(kind).proves)
    return search_with_proof(kind, puzzle, SolverEngine({std::string(SatEngine::usual_name)}, ""),
                             job);
  if (threads_ == 1) return NativeEngine::search(kind, puzzle, job);
  const std::vector<Entrant> entrants = team(kind, puzzle, job.goal, threads_);
  race(entrants, entrants.size(), job);
}

std::vector<Entrant> TunedEngine::team(const Kind& kind, const Puzzle& puzzle, const Goal& goal,
                                       int threads) const {
  if (const Entrant shared = threads > 1 && kind.team ? kind.team(puzzle, goal) : nullptr) {
    std::vector<Entrant> entrants(threads, shared);
    return entrants;
  }
  return {[this, &kind, &puzzle](Job& job) { NativeEngine::search(kind, puzzle, job); }};
}

}  // namespace puzzlesat::solve
