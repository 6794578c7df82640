// The results of an experiment in sentences.
#include "compare/report/report.hpp"

namespace puzzlesat::compare {
namespace {

using Weight = Finding::Weight;

constexpr std::size_t most_sentences = 25;  // For a family. The table of tests has all pairs.

std::string with_interval(const Estimate& estimate) {
  std::string value = number_cell(estimate.value).text;
  if (!estimate.low || !estimate.high) return value;
  return fmt::format("{} (95% interval {} to {})", value, number_cell(estimate.low).text,
                     number_cell(estimate.high).text);
}

std::string names_of(const Group& group, const std::vector<int>& places) {
  std::vector<std::string> names;
  names.reserve(places.size());
  for (const int place : places) names.push_back(group.scores[place].engine);
  return join(names, ", ");
}

// Of a pair that differs significantly.
std::string difference(const Group& group, int first, int other) {
  const Duel& duel = group.duels.at({first, other});
  const std::string ratio = duel.ratio
                                ? fmt::format(" It takes {} times as long where both decided.",
                                              with_interval(*duel.ratio))
                                : "";
  return fmt::format(
      "{} is significantly {} than {}: slower on {} and faster on {} (sign test, adjusted p {}).{}",
      group.scores[first].engine, duel.wins > duel.losses ? "faster" : "slower",
      group.scores[other].engine, counted(duel.losses, "puzzle"), duel.wins,
      duel.p < 0.001 ? "< 0.001" : fmt::format("= {:.2g}", duel.p), ratio);
}

// An engine is best only if it beats each other one, and has the least PAR-2 too. Lists are in the
// study's order, so that they hint at no ranking.
std::string headline(const Group& group) {
  std::vector<int> sound;
  for (int place = 0; place < std::ssize(group.ranking); ++place)
    if (const Score& score = group.scores[place];
        score.wrong == 0 && score.solved + score.unsolvable > 0)
      sound.push_back(place);
  if (sound.empty()) return "no engine is best: none decided a puzzle without a wrong answer.";
  std::vector<int> unbeaten = sound;
  std::erase_if(unbeaten, [&](int place) {
    return std::ranges::any_of(sound, [&](int rival) { return group.beats(rival, place); });
  });
  const auto is_significant = [](const auto& entry) { return entry.second.p < significance_level; };
  if (std::ranges::none_of(group.duels, is_significant))
    return "no engine is significantly faster than another.";
  const int first = group.ranking[0];
  const Score& best = group.scores[first];
  const auto is_no_match = [&](int rival) {
    return rival == first || group.scores[rival].wrong > 0 || group.beats(first, rival);
  };
  if (group.shared_subjects > 0 && std::ranges::all_of(group.ranking, is_no_match))
    return fmt::format("{} is best: it decided {} of {}, with a PAR-2 time of {}.", best.engine,
                       with_commas(best.solved + best.unsolvable),
                       counted(best.attempted, "puzzle"), duration_text(best.par2));
  if (unbeaten.empty()) return "no engine is best: each is significantly slower than some other.";
  return fmt::format("no engine is ahead of all the others. None is significantly faster than: {}.",
                     names_of(group, unbeaten));
}

// Each engine against the chosen baseline, and against the first ranked one that beats it.
std::vector<std::string> differences(const Group& group, bool has_baseline) {
  std::vector<std::string> sentences;
  std::vector<int> like_baseline;
  for (int place = 0; place < std::ssize(group.ranking); ++place) {
    if (has_baseline && place == group.baseline) continue;
    const bool differs =
        has_baseline && group.duels.at({place, group.baseline}).p < significance_level;
    const auto rival =
        std::ranges::find_if(group.ranking, [&](int other) { return group.beats(other, place); });
    if (differs)
      sentences.push_back(difference(group, place, group.baseline));
    else if (rival != group.ranking.end())
      sentences.push_back(difference(group, place, *rival));
    if (has_baseline && !differs) like_baseline.push_back(place);
  }
  if (sentences.size() > most_sentences) {
    sentences.resize(most_sentences);
    sentences.emplace_back("The table of tests has the other differences.");
  }
  if (!sentences.empty() && !like_baseline.empty())
    sentences.push_back(fmt::format("No significant difference from the baseline, {}: {}.",
                                    group.scores[group.baseline].engine,
                                    names_of(group, like_baseline)));
  return sentences;
}

void add_comparison(std::vector<Finding>& conclusions, const Group& group,
                    const std::string& baseline) {
  const auto shares_puzzles = [](const auto& entry) {
    return entry.second.wins + entry.second.losses + entry.second.ties > 0;
  };
  if (std::ranges::none_of(group.duels, shares_puzzles)) {
    conclusions.push_back(
        {Weight::doubt,
         fmt::format("On {}, no two engines ran the same puzzle, so none are compared.",
                     group.family)});
    return;
  }
  conclusions.push_back({Weight::result, fmt::format("On {}, {}", group.family, headline(group))});
  for (std::string& sentence : differences(group, group.scores[group.baseline].engine == baseline))
    conclusions.push_back({Weight::result, std::move(sentence)});
  if (group.shared_subjects < std::ssize(group.subjects))
    conclusions.push_back(
        {Weight::doubt,
         fmt::format("Only {} of the {} were run by every engine. Each pair is compared on those "
                     "that both ran.",
                     group.shared_subjects, counted(group.subjects.size(), "puzzle"))});
}

// A program in another language is slow for that reason alone, so its search is judged by its
// nodes.
void add_node_ratios(std::vector<Finding>& conclusions, const Group& group,
                     const Experiment& experiment) {
  const Score& baseline = group.scores[group.baseline];
  for (const Score& score : group.scores) {
    const auto engine = std::ranges::find(experiment.engines, score.engine, &Entrant::series);
    if (&score != &baseline && score.node_ratio && score.wrong == 0 && engine->spec.is_users_work())
      conclusions.push_back(
          {Weight::result,
           fmt::format(
               "By its own count, {} takes {} times as many nodes as {}, where both decided.",
               score.engine, with_interval(*score.node_ratio), baseline.engine)});
  }
}

// Where the baseline had most trouble. It describes these runs, and tests nothing.
void add_peak(std::vector<Finding>& conclusions, const Analysis& analysis, const Sweep& sweep,
              const Sweep::Slice& slice) {
  const Group& group = *std::ranges::find(analysis.groups, sweep.family, &Group::family);
  if (group.scores.empty() || slice.steps.size() < 3 || sweep.option == "size" ||
      sweep.option == "seed")
    return;
  const Score& baseline = group.scores[group.baseline];
  const double timeout = analysis.results.experiment.conditions.timeout;
  std::vector<double> uppers;
  std::vector<int> subjects;
  for (const Sweep::Step& step : slice.steps) {
    uppers.push_back(
        effort_at(step, baseline.series, analysis.grid, timeout).upper_seconds.value_or(0));
    subjects.insert(subjects.end(), step.subjects.begin(), step.subjects.end());
  }
  if (std::ranges::min(uppers) == 0) return;
  const auto time_text = [&](double seconds) {
    return seconds >= timeout ? "over the limit" : duration_text(seconds);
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

// The processor time of a sandbox is lost if it is killed.
bool had_to_wait(const Run& run, const Experiment& experiment) {
  constexpr double least_wait = 0.02;
  if (!run.is_decided() && experiment.engines[run.task.engine].spec.is_sandboxed) return false;
  return run.seconds > 1.5 * run.cpu_seconds && run.seconds > run.cpu_seconds + least_wait;
}

void add_waiting(std::vector<Finding>& conclusions, const Results& results) {
  std::map<std::string, int> counts;
  for (const Run& run : results.runs)
    if (had_to_wait(run, results.experiment))
      ++counts[results.experiment.engines[run.task.engine].series];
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

}  // namespace

std::vector<Finding> conclusions_of(const Analysis& analysis) {
  std::vector<Finding> conclusions;
  add_waiting(conclusions, analysis.results);
  std::size_t pairs = 0;
  for (const Group& group : analysis.groups) {
    if (!group.duels.empty())
      add_comparison(conclusions, group, analysis.results.experiment.baseline);
    if (!group.duels.empty()) add_node_ratios(conclusions, group, analysis.results.experiment);
    pairs += group.duels.size() / 2;
  }
  if (pairs > 0)
    conclusions.push_back(
        {Weight::result, fmt::format("Significant means p < 0.05 in a sign test, "
                                     "adjusted by Holm's method for {} of engines.",
                                     counted(pairs, "pair"))});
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
  return conclusions;
}

}  // namespace puzzlesat::compare
