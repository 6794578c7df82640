// The findings for a script. docs/experiments.md lists the keys.
#include <nlohmann/json.hpp>

#include "compare/report/report.hpp"

namespace puzzlesat::compare {
namespace {

using Json = nlohmann::ordered_json;

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

Json figures_of(const std::optional<Ratio>& ratio) {
  if (!ratio) return {{"ratio", nullptr}, {"low", nullptr}, {"high", nullptr}, {"p", nullptr}};
  return {{"ratio", ratio->value},
          {"low", or_null(ratio->low)},
          {"high", or_null(ratio->high)},
          {"p", or_null(ratio->p)}};
}

Json json_of(const std::optional<Crossover>& crossover) {
  if (!crossover) return nullptr;
  Json parts;
  for (const auto& [from, to, ratio] : crossover->parts) {
    parts.push_back({{"from", from}, {"to", to}, {"verdict", name_of(verdict_of(ratio))}});
    parts.back().update(figures_of(ratio));
  }
  return {{"option", crossover->option}, {"at", or_null(crossover->at)}, {"parts", parts}};
}

Json json_of(const Contest& contest, const Contest::Pair& pair) {
  const Comparison& comparison = pair.comparison;
  Json finding{{"family", contest.group->family},
               {"measure", contest.metric->name},
               {"engine", contest.group->scores[pair.engine].engine},
               {"baseline", contest.group->scores[pair.baseline].engine},
               {"puzzles", comparison.puzzles},
               {"decided", comparison.decided}};
  finding.update(figures_of(comparison.ratio));
  finding.update({{"verdict", name_of(comparison.verdict)},
                  {"independent", comparison.ratio ? comparison.ratio->observations : 0},
                  {"needed", or_null<std::int64_t>(comparison.needed)},
                  {"par2", comparison.par2},
                  {"crossover", json_of(comparison.crossover)},
                  {"text", verdict_text(contest, pair)}});
  return finding;
}

Json crossings_of(const std::vector<Sweep>& sweeps) {
  Json all = Json::array();
  for (const Sweep& sweep : sweeps)
    for (const Sweep::Slice& slice : sweep.slices)
      if (const std::optional<Estimate>& crossing = slice.crossing)
        all.push_back({{"family", sweep.family},
                       {"option", sweep.option},
                       {"setting", slice.setting},
                       {"at", crossing->value},
                       {"low", or_null(crossing->low)},
                       {"high", or_null(crossing->high)}});
  return all;
}

Json run_counts_of(const Results& results) {
  return {{"made", results.runs.size()},
          {"decided", std::ranges::count_if(results.runs, &Run::is_decided)},
          {"wrong", std::ranges::count(results.runs, RunStatus::wrong, &Run::status)},
          {"missing", results.missing.size()}};
}

}  // namespace

std::string findings_json(const Analysis& analysis, const std::vector<Finding>& sentences,
                          const std::string& page) {
  Json findings = Json::array();
  Json winners = Json::array();
  for (const Contest& contest : analysis.contests.all) {
    for (const Contest::Pair& pair : contest.pairs) findings.push_back(json_of(contest, pair));
    if (const std::optional<int> winner = contest.winner())
      winners.push_back({{"family", contest.group->family},
                         {"measure", contest.metric->name},
                         {"engine", contest.group->scores[*winner].engine}});
  }
  Json texts = Json::array();
  for (const Finding& sentence : sentences)
    texts.push_back({{"text", sentence.text}, {"items", sentence.details}});
  const Json whole{{"findings", findings},
                   {"best", winners},
                   {"crossings", crossings_of(analysis.sweeps)},
                   {"runs", run_counts_of(analysis.results)},
                   {"sentences", texts},
                   {"report", page}};
  return whole.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace puzzlesat::compare
