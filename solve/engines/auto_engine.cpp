#include "solve/engines/auto_engine.hpp"

namespace puzzlesat::solve {

AutoEngine::AutoEngine(const EngineSpec& spec)
    : Engine(spec.encoding.empty() ? spec.name : spec.name + " with the encoding " + spec.encoding),
      native_(spec, ""),
      sat_(spec, ""),
      native_threads_(std::max(spec.threads - 1, 1)) {}

Abilities AutoEngine::abilities(const Kind& kind) const {
  Abilities can = sat_.abilities(kind);
  const Abilities native = native_.abilities(kind);
  can.counts = can.counts || native.counts;
  can.proves = can.proves || native.proves;
  return can;
}

void AutoEngine::search(const Kind& kind, const Puzzle& puzzle, Job& job) const {
  constexpr Route native_route{tuned_search, false};
  constexpr Route sat_route{SatEngine::usual_name, true};
  const Abilities native = native_.abilities(kind);
  const bool only_native_counts = job.goal.count > 1 && !sat_.abilities(kind).counts;
  if (job.goal.certify && native.proves) {
    job.route = native_route;
    return TunedEngine::search_with_proof(kind, puzzle, sat_, job);
  }
  if (only_native_counts) {
    job.route = native_route;
    return native_.search(kind, puzzle, job);
  }
  if (!native.solves || job.goal.certify) {
    job.route = sat_route;
    return sat_.search_alone(kind, puzzle, job);
  }
  std::vector<Entrant> entrants = native_.team(kind, puzzle, job.goal, native_threads_);
  const std::size_t teammates = entrants.size();
  entrants.emplace_back([&](Job& its_job) { sat_.search_alone(kind, puzzle, its_job); });
  job.route = race(entrants, teammates, job) < teammates ? native_route : sat_route;
}

}  // namespace puzzlesat::solve
