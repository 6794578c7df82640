#include "compare/run/slurm.hpp"

#include <filesystem>

#include "base/escape.hpp"
#include "system/output.hpp"
#include "system/process.hpp"

namespace puzzlesat::compare {
namespace {

// For the runner and its supervisors, besides the runs.
constexpr int own_megabytes = 200;

// The highest index of an array is one less than MaxArraySize, and max_array_tasks may allow fewer.
int largest_array() {
  constexpr int by_default = 1001;
  const std::string settings =
      find_program("scontrol") ? ask_program({.arguments = {"scontrol", "show", "config"}}).output
                               : "";
  const auto number_after = [&](std::string_view key) -> std::optional<std::int64_t> {
    const std::size_t at = settings.find(key);
    if (at == std::string::npos) return std::nullopt;
    std::string_view rest = std::string_view(settings).substr(at + key.size());
    return to_integer(take_word(rest, std::not_fn(is_digit)));
  };
  const std::int64_t by_index = number_after("MaxArraySize").value_or(by_default) - 1;
  return static_cast<int>(std::clamp<std::int64_t>(
      std::min(by_index, number_after("max_array_tasks").value_or(by_index)), 1, INT32_MAX));
}

// The shards read the folder's copy of the puzzles, so the inputs may change or go meanwhile. The
// script's argument is the number of shards in the arrays before its own.
std::string script_for(const std::string& folder, int shards, int jobs) {
  return fmt::format(
      "#!/bin/sh\nexec {} resume {} --jobs {} --shard \"$((${{1:-0}} + "
      "SLURM_ARRAY_TASK_ID))/{}\"\n",
      shell_word(own_program()), shell_word(folder), jobs, shards);
}

}  // namespace

Submission submit_to_slurm(const std::string& folder, const Conditions& conditions, int shards,
                           int jobs, const std::vector<std::string>& sbatch_options) {
  const std::string whole_path = std::filesystem::absolute(folder);
  const std::string script = whole_path + "/slurm.sh";
  write_file(script, script_for(whole_path, shards, jobs));

  const auto asks_to_wait = [](const std::string& word) {
    return word == "--wait" || word == "-W";
  };
  Submission submission{.has_waited = std::ranges::any_of(sbatch_options, asks_to_wait)};
  const bool names_memory = std::ranges::any_of(sbatch_options, [](const std::string& word) {
    return word.starts_with("--mem") && !word.starts_with("--mem-bind");
  });
  const int largest = largest_array();
  for (int before = 0; before < shards; before += largest) {
    // Later options win, so the user's come after ours. In a log's name % starts a pattern.
    std::vector<std::string> words{
        "sbatch", "--job-name=puzzlesat",
        fmt::format("--array=1-{}", std::min(largest, shards - before)),
        fmt::format("--cpus-per-task={}", jobs * conditions.threads),
        fmt::format("--output={}/slurm-%A_%a.log", replaced(whole_path, "%", "%%"))};
    if (conditions.memory_mb && !names_memory)
      words.push_back(
          fmt::format("--mem={:.0f}M", std::ceil(*conditions.memory_mb * jobs) + own_megabytes));
    words.insert(words.end(), sbatch_options.begin(), sbatch_options.end());
    words.push_back(script);
    if (before > 0) words.push_back(std::to_string(before));
    std::string printed;
    Budget unlimited;
    const Exit exit = run_program(
        {.arguments = words, .on_output = [&](std::string_view piece) { printed += piece; }},
        unlimited);
    // With --wait, sbatch passes on the exit code of a shard; the report then tells the story.
    if (!exit.succeeded() && printed.empty())
      fail("sbatch ended with exit code {}: {}", exit.code, replaced(exit.errors, "\n", " "));
    submission.printed += printed;
    submission.warnings += exit.errors;
  }
  return submission;
}

}  // namespace puzzlesat::compare
