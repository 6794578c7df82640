#pragma once

#include "cli/command.hpp"
#include "compare/run/runner.hpp"

namespace puzzlesat::cli {

// --jobs, --shard, --slurm and --sbatch.
std::vector<Option> running_options();

// Carries an experiment out as those options say: here, or on a cluster.
class Running {
 public:
  // To be made before the puzzles are read; see Supervisor.
  Running(const Arguments& arguments, const compare::Conditions& conditions);

  // Makes the runs that a prepared folder lacks, and reports.
  ExitCode carry_out(const std::string& folder, compare::Experiment experiment,
                     const std::vector<Instance>& at_hand);

 private:
  ExitCode submit(const std::string& folder, const compare::Experiment& experiment) const;

  const Arguments& arguments_;
  compare::Shard shard_;
  std::optional<std::int64_t> slurm_shards_;
  int jobs_;
  compare::Runner runner_;
};

}  // namespace puzzlesat::cli
