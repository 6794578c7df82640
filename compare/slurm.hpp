#pragma once

#include <string>
#include <vector>

#include "compare/experiment.hpp"

namespace puzzlesat::compare {

// Submits the shards of a prepared folder as one job array, and returns what sbatch printed. The
// script that it submits stays in the folder.
std::string submit_to_slurm(const std::string& folder, const Experiment& experiment, int shards,
                            int jobs, const std::vector<std::string>& sbatch_options);

}  // namespace puzzlesat::compare
