#include "compare/slurm.hpp"

#include <filesystem>

#include "base/escape.hpp"
#include "system/output.hpp"
#include "system/process.hpp"
#include "compare/result_folder.hpp"

namespace puzzlesat::compare {
namespace {

// The shards read the folder's copy of the puzzles, so the inputs may change or go meanwhile.
std::string script_for(const std::string& folder, const Experiment& experiment, int shards,
                       int jobs) {
  std::vector<std::string> words{own_program(),
                                 "compare",
                                 puzzles_file(folder),
                                 "--out",
                                 folder,
                                 "--repeat",
                                 std::to_string(experiment.repeats),
                                 "--jobs",
                                 std::to_string(jobs)};
  for (const std::string& engine : experiment.engines)
    words.insert(words.end(), {"--engines", join(split(engine, ','), "\\,")});
  for (const std::string& word : experiment.conditions.arguments()) words.push_back(word);
  for (std::string& word : words) word = shell_word(word);
  return fmt::format("#!/bin/sh\nexec {} --shard \"$SLURM_ARRAY_TASK_ID/{}\"\n", join(words, " "),
                     shards);
}

}  // namespace

std::string submit_to_slurm(const std::string& folder, const Experiment& experiment, int shards,
                            int jobs, const std::vector<std::string>& sbatch_options) {
  const std::string whole_path = std::filesystem::absolute(folder);
  const std::string script = whole_path + "/slurm.sh";
  write_file(script, script_for(whole_path, experiment, shards, jobs));

  std::string printed;
  // Later options win, so the user's come after ours. In a log's name % starts a pattern.
  Launch launch{
      .arguments = {"sbatch", "--job-name=puzzlesat", fmt::format("--array=1-{}", shards),
                    fmt::format("--cpus-per-task={}", jobs),
                    fmt::format("--output={}/slurm-%A_%a.log", join(split(whole_path, '%'), "%%"))},
      .on_output = [&](std::string_view piece) { printed += piece; }};
  launch.arguments.insert(launch.arguments.end(), sbatch_options.begin(), sbatch_options.end());
  launch.arguments.push_back(script);
  Budget unlimited;
  const Exit exit = run_program(launch, unlimited);
  // With --wait, sbatch passes on the exit code of a shard; the report then tells the story.
  if (!exit.succeeded() && printed.empty()) fail("sbatch {}", exit.description());
  return printed;
}

}  // namespace puzzlesat::compare
