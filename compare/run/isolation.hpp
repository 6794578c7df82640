#pragma once

#include "compare/run/measure.hpp"
#include "system/supervisor.hpp"

// Each run is measured in a process of its own, under a Supervisor.
namespace puzzlesat::compare {

// `conditions` must have their memory limit. A run that is killed from outside is made again.
std::unique_ptr<Supervisor> supervisor_for(const Conditions& conditions);

void start_run(const Supervisor& supervisor, const solve::EngineSpec& engine, const Puzzle& puzzle);

// Throws MachineFault if the machine spoiled the run, as by a full disk, and Error if the run
// cannot be made at all.
Measurement finish_run(const Supervisor& supervisor);

}  // namespace puzzlesat::compare
