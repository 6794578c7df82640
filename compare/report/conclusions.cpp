// The results of an experiment in sentences: the verdicts on its engines, and what its sweeps show.
#include "compare/report/report.hpp"

namespace puzzlesat::compare {
namespace {

using Weight = Finding::Weight;

std::string opening_for(const Sweep& sweep, const Sweep::Slice& slice) {
  return "On " + sweep.family + (slice.setting.empty() ? "" : " at " + slice.setting);
}

// Where the baseline had most trouble. It describes these runs, and tests nothing.
void add_peak(std::vector<Finding>& conclusions, const Analysis& analysis, const Sweep& sweep,
              const Sweep::Slice& slice) {
  const Group& group = *std::ranges::find(analysis.groups, sweep.family, &Group::family);
  if (group.scores.empty() || slice.steps.size() < 3 || sweep.option == "size") return;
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
  std::vector<std::string> lower_ends;
  for (const std::size_t end : {std::size_t{0}, uppers.size() - 1})
    if (uppers[end] < greatest)
      lower_ends.push_back(fmt::format("{} at {}", time_text(uppers[end]), slice.steps[end].value));
  if (lower_ends.empty()) return;
  add(conclusions, Weight::result,
      "{}, the 90th percentile of {}'s time {} at {} = {} ({}, against {}). {} slowest "
      "instance is {} ({}).",
      opening_for(sweep, slice), baseline.engine, lower_ends.size() == 2 ? "peaks" : "is highest",
      sweep.option, join(places, ", "), time_text(greatest), join(lower_ends, " and "),
      time_of(slowest) == forever ? "A" : "The", analysis.results.experiment.subjects[slowest].name,
      time_text(time_of(slowest)));
}

void add_crossing(std::vector<Finding>& conclusions, const Sweep& sweep,
                  const Sweep::Slice& slice) {
  const std::optional<Estimate>& first = slice.steps.front().share_solvable;
  const std::optional<Estimate>& last = slice.steps.back().share_solvable;
  if (slice.crossing)
    add(conclusions, Weight::result,
        "{}, the share of solvable puzzles crosses a half at {} = {}{}.", opening_for(sweep, slice),
        sweep.option, number_cell(slice.crossing->value).text, interval_text(*slice.crossing));
  else if (!slice.is_pooled && first && last && (first->value - 0.5) * (last->value - 0.5) < 0)
    add(conclusions, Weight::doubt,
        "{}, the share of solvable puzzles goes from {} to {} as {} rises. The puzzles "
        "are too few to be sure that it passes a half.",
        opening_for(sweep, slice), number_cell(first->value).text, number_cell(last->value).text,
        sweep.option);
}

bool had_to_wait(const Run& run) {
  constexpr double least_wait = 0.02;
  return run.seconds > 1.5 * run.cpu_seconds && run.seconds > run.cpu_seconds + least_wait;
}

void add_waiting(std::vector<Finding>& conclusions, const Results& results) {
  std::map<std::string, int> counts;
  for (const Run& run : results.runs)
    if (had_to_wait(run)) ++counts[results.experiment.engines[run.task.engine].series];
  const std::vector<std::string> parts = transformed(counts, [](const auto& entry) {
    return fmt::format("{} of {}", counted(entry.second, "run"), entry.first);
  });
  if (!parts.empty())
    add(conclusions, Weight::doubt,
        "Wall time was far above CPU time in {}. The machine was busy, "
        "or the program waited, so those times are too long.",
        join(parts, ", "));
}

// What a reader must know to take the figures rightly.
void add_small_print(std::vector<Finding>& conclusions, const Analysis& analysis) {
  const Results& results = analysis.results;
  std::vector<std::string> sentences;
  if (!analysis.contests.all.empty())
    sentences.emplace_back("A ratio is a geometric mean over the puzzles.");
  sentences.emplace_back(
      "PAR-2 is the mean time, with twice the limit for a run without an answer.");
  const auto has_stand_ins = [&](const Contest& contest) {
    return contest.metric->if_undecided == Metric::IfUndecided::twice_the_limit;
  };
  if (!std::ranges::all_of(results.runs, &Run::is_decided) &&
      std::ranges::any_of(analysis.contests.all, has_stand_ins))
    sentences.emplace_back("A ratio of times counts such a run likewise.");
  conclusions.push_back({Weight::method, join(sentences, " ")});
  if (std::ranges::none_of(results.runs, [](const Run& run) { return run.timings > 1; })) return;
  const bool has_programs = std::ranges::any_of(
      results.experiment.engines, [](const Entrant& engine) { return !engine.content.empty(); });
  add(conclusions, Weight::method,
      "A built-in engine's times under 10 ms are warm repeats: it solves the puzzle "
      "once, and is then timed.{}",
      has_programs ? " An outside program runs once, and its start counts." : "");
}

}  // namespace

std::vector<Finding> conclusions_of(const Analysis& analysis) {
  std::vector<Finding> conclusions;
  add_waiting(conclusions, analysis.results);
  add_verdicts(conclusions, analysis);
  for (const Sweep& sweep : analysis.sweeps)
    for (const Sweep::Slice& slice : sweep.slices)
      if (sweep.is_numeric) add_crossing(conclusions, sweep, slice);
  for (const Sweep& sweep : analysis.sweeps)
    for (const Sweep::Slice& slice : sweep.slices)
      if (sweep.is_numeric) add_peak(conclusions, analysis, sweep, slice);
  add_small_print(conclusions, analysis);
  return conclusions;
}

}  // namespace puzzlesat::compare
