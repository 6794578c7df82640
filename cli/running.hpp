#pragma once

#include "cli/command.hpp"
#include "compare/run/runner.hpp"
#include "compare/run/slurm.hpp"

namespace puzzlesat::cli {

// --measure and --json.
std::vector<Option> report_options();

// The value of --measure. Throws Error if there is no such measure.
std::optional<std::string> chosen_measure(const Settings& settings);

// Writes the report on all the folders to the first, and prints its summary.
ExitCode report_on(const std::vector<std::string>& folders, const Settings& settings,
                   ExitCode if_runs_are_missing = ExitCode::undecided);

// --jobs, --shard, --slurm and --sbatch.
std::vector<Option> running_options();

// Those and report_options(), for a command that ends in a report.
std::vector<Option> running_and_report_options();

// Carries an experiment out as those options say: here, or on a cluster.
class Running {
 public:
  // To be made before the puzzles are read; see Supervisor.
  Running(const Arguments& arguments, const compare::Conditions& conditions);

  // Makes the runs that a prepared folder lacks, and reports.
  ExitCode carry_out(const std::string& folder, const compare::Experiment& experiment,
                     const std::vector<Instance>& at_hand);

  // The two halves of that, without the report. This one stops early once is_enough(run) is true.
  void run_here(const std::string& folder, compare::Experiment experiment,
                const std::vector<Instance>& at_hand,
                const std::function<bool(const compare::Run&)>& is_enough = {});
  compare::Submission submit(const std::string& folder, compare::Experiment experiment) const;
  bool goes_to_slurm() const { return slurm_shards_.has_value(); }

 private:
  const Arguments& arguments_;
  compare::Shard shard_;
  std::optional<std::int64_t> slurm_shards_;
  int jobs_;
  compare::Runner runner_;
};

}  // namespace puzzlesat::cli
