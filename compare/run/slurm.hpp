#pragma once

#include <string>
#include <vector>

#include "compare/experiment.hpp"

namespace puzzlesat::compare {

struct Submission {
  std::string printed;   // By sbatch on standard output,
  std::string warnings;  // and on standard error.
  bool has_waited = false;
};

// Submits the shards of a prepared folder as a job array, or as several if one would be larger than
// the cluster allows. The script that it submits stays in the folder.
Submission submit_to_slurm(const std::string& folder, const Conditions& conditions, int shards,
                           int jobs, const std::vector<std::string>& sbatch_options);

}  // namespace puzzlesat::compare
