// The results of an experiment in sentences: the verdicts on its engines, and what its sweeps show.
#include "compare/report/report.hpp"

namespace puzzlesat::compare {
namespace {

using Weight = Finding::Weight;

// Where the baseline had most trouble. It describes these runs, and tests nothing.
void add_peak(std::vector<Finding>& conclusions, const Analysis& analysis, const Sweep& sweep,
              const Sweep::Slice& slice) {
  const Group& group = *std::ranges::find(analysis.groups, sweep.family, &Group::family);
  if (group.scores.empty() || slice.steps.size() < 3 || sweep.option == "size" ||
      sweep.option == "seed")
    return;
  const Score& baseline = group.scores[group.baseline];
  std::vector<double> uppers;
  std::vector<int> subjects;
  for (const Sweep::Step& step : slice.steps) {
    uppers.push_back(effort_at(step, baseline.series, analysis.grid).upper_seconds.value_or(0));
    subjects.insert(subjects.end(), step.subjects.begin(), step.subjects.end());
  }
  if (std::ranges::min(uppers) == 0) return;
  const auto time_text = [](double seconds) {
    return seconds == forever ? "over the limit" : duration_text(seconds);
  };
  const double greatest = std::ranges::max(uppers);
  std::vector<std::string> places;
  for (std::size_t at = 0; at < uppers.size(); ++at)
    if (uppers[at] == greatest) places.push_back(slice.steps[at].value);
  const auto time_of = [&](int subject) {
    const Trial& trial = analysis.grid[subject][baseline.series];
    return trial.was_run() ? trial.seconds : 0;
  };
  const int slowest = std::ranges::max(subjects, {}, time_of);
  conclusions.push_back(
      {Weight::result,
       fmt::format("On {}{}, the 90th percentile of {}'s time peaks at {} = {} ({}, against {} at "
                   "{} and {} at {}). {} slowest instance is {} ({}).",
                   sweep.family, slice.setting.empty() ? "" : " at " + slice.setting,
                   baseline.engine, sweep.option, join(places, ", "), time_text(greatest),
                   time_text(uppers.front()), slice.steps.front().value, time_text(uppers.back()),
                   slice.steps.back().value, time_of(slowest) == forever ? "A" : "The",
                   analysis.results.experiment.subjects[slowest].name,
                   time_text(time_of(slowest)))});
}

bool had_to_wait(const Run& run) {
  constexpr double least_wait = 0.02;
  return run.seconds > 1.5 * run.cpu_seconds && run.seconds > run.cpu_seconds + least_wait;
}

void add_waiting(std::vector<Finding>& conclusions, const Results& results) {
  std::map<std::string, int> counts;
  for (const Run& run : results.runs)
    if (had_to_wait(run)) ++counts[results.experiment.engines[run.task.engine].series];
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [engine, count] : counts)
    parts.push_back(fmt::format("{} of {}", counted(count, "run"), engine));
  if (!parts.empty())
    conclusions.push_back(
        {Weight::doubt, fmt::format("Wall time was far above CPU time in {}. The machine was busy, "
                                    "or the program waited, so those times are too long.",
                                    join(parts, ", "))});
}

// What a reader must know to take the figures rightly.
void add_small_print(std::vector<Finding>& conclusions, const Results& results) {
  std::vector<std::string> sentences;
  if (std::ranges::any_of(results.runs, [](const Run& run) { return run.timings > 1; }))
    sentences.emplace_back("Times under 10 ms are warm repeats.");
  if (!std::ranges::all_of(results.runs, &Run::is_decided))
    sentences.emplace_back("An undecided run counts as twice the time limit.");
  if (!sentences.empty()) conclusions.push_back({Weight::method, join(sentences, " ")});
}

}  // namespace

std::vector<Finding> conclusions_of(const Analysis& analysis) {
  std::vector<Finding> conclusions;
  add_waiting(conclusions, analysis.results);
  for (Finding& verdict : verdicts_of(analysis)) conclusions.push_back(std::move(verdict));
  for (const Sweep& sweep : analysis.sweeps)
    for (const Sweep::Slice& slice : sweep.slices)
      if (slice.crossing)
        conclusions.push_back(
            {Finding::Weight::result,
             fmt::format("On {}{}, the share of solvable puzzles crosses a half at {} = {}.",
                         sweep.family, slice.setting.empty() ? "" : " at " + slice.setting,
                         sweep.option, with_interval(*slice.crossing))});
  for (const Sweep& sweep : analysis.sweeps)
    for (const Sweep::Slice& slice : sweep.slices)
      if (sweep.is_numeric) add_peak(conclusions, analysis, sweep, slice);
  add_small_print(conclusions, analysis.results);
  return conclusions;
}

}  // namespace puzzlesat::compare
