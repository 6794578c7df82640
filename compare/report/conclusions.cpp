// The results of an experiment in sentences.
#include "compare/report/report.hpp"

namespace puzzlesat::compare {
namespace {

constexpr double significance_level = 0.05;

std::string with_interval(const Estimate& estimate) {
  std::string value = number_cell(estimate.value).text;
  if (!estimate.low || !estimate.high) return value;
  return fmt::format("{} (95% interval {} to {})", value, number_cell(estimate.low).text,
                     number_cell(estimate.high).text);
}

std::string against(const Analysis& analysis, const Group& group, const Score& best,
                    const Score& other, std::string_view role) {
  const Duel result = duel(analysis.grid, group.subjects, other.series, best.series);
  const double p = adjusted_p(result, group);
  const std::string size = result.ratio ? fmt::format("takes {} times as long where both decided",
                                                      with_interval(*result.ratio))
                                        : "decided none of the same puzzles";
  const char* const verdict = p >= significance_level       ? "not significant"
                              : result.losses > result.wins ? "significant"
                                                            : "significant the other way";
  return fmt::format(
      " {}, {}, {}. It is slower on {} and faster on {}, which is {} (sign test, p {}).", role,
      other.engine, size, counted(result.losses, "puzzle"), result.wins, verdict,
      p < 0.001 ? "< 0.001" : fmt::format("= {:.2g}", p));
}

std::optional<Finding> winner_of(const Analysis& analysis, const Group& group) {
  if (group.size || group.ranking.size() < 2) return std::nullopt;
  const Score& best = group.scores[group.ranking[0]];
  const int decided = best.solved + best.unsolvable;
  if (decided == 0 || best.wrong > 0)
    return Finding{
        Finding::Weight::result,
        fmt::format("On {}, no engine is best: none decided a puzzle without a wrong answer.",
                    group.family)};
  std::string text = fmt::format("On {}, {} is best: it decided {} of {}, with a PAR-2 time of {}.",
                                 group.family, best.engine, with_commas(decided),
                                 counted(best.attempted, "puzzle"), duration_text(best.par2));
  const int second = group.ranking[1];
  text += against(analysis, group, best, group.scores[second], "The next");
  if (group.baseline != group.ranking[0] && group.baseline != second)
    text += against(analysis, group, best, group.scores[group.baseline], "The baseline");
  return Finding{Finding::Weight::result, text};
}

}  // namespace

double adjusted_p(const Duel& duel, const Group& group) {
  return std::min(
      1.0, sign_test(duel.wins, duel.losses) * static_cast<double>(group.ranking.size() - 1));
}

std::vector<Finding> conclusions_of(const Analysis& analysis) {
  std::vector<Finding> conclusions;
  for (const Group& group : analysis.groups)
    if (auto winner = winner_of(analysis, group)) conclusions.push_back(std::move(*winner));
  for (const Sweep& sweep : analysis.sweeps)
    for (const Sweep::Slice& slice : sweep.slices)
      if (slice.crossing)
        conclusions.push_back(
            {Finding::Weight::result,
             fmt::format("On {}{}, the share of solvable puzzles crosses a half at {} = {}.",
                         sweep.family, slice.setting.empty() ? "" : " at " + slice.setting,
                         sweep.option, with_interval(*slice.crossing))});
  return conclusions;
}

}  // namespace puzzlesat::compare
