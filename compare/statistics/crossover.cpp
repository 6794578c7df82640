// A crossover is a split of an axis with one engine significantly better on each side. It is false
// only if one of those two claims is, so the two need no adjustment for each other and may depend
// on each other, as twins do. Only the number of splits that are tried counts.
#include "compare/statistics/comparison.hpp"

namespace puzzlesat::compare {
namespace {

// Each split that is tried weakens the others.
constexpr int most_splits = 12;

// A split is the first step of the second part. They are spread evenly over the axis.
std::vector<int> splits_of(const Axis& axis) {
  const int steps = static_cast<int>(axis.steps.size());
  const int parts = std::min(steps, most_splits + 1);
  std::vector<int> splits;
  for (int part = 1; part < parts; ++part) splits.push_back(part * steps / parts);
  return splits;
}

// The line through the steps' mean logarithms passes 0 there. If it does so several times, this is
// the middle one.
std::optional<double> place_of_crossing(const LogRatios& logs, const Axis& axis) {
  if (!axis.is_numeric) return std::nullopt;
  std::map<int, std::pair<double, int>> totals;
  for (const LogRatios::Entry& entry : logs.entries()) {
    if (axis.step_of[entry.place] == Axis::no_step) continue;
    auto& [sum, count] = totals[axis.step_of[entry.place]];
    sum += entry.logarithm;
    ++count;
  }
  std::vector<std::pair<double, double>> points;
  points.reserve(totals.size());
  for (const auto& [step, total] : totals)
    points.emplace_back(axis.steps[step].x, total.first / total.second);
  return median(crossings(points, 0));
}

std::optional<Crossover> crossover_at(const LogRatios& logs, const Axis& axis, int split,
                                      double tests) {
  const std::array<std::pair<int, int>, 2> ranges{
      {{0, split - 1}, {split, static_cast<int>(axis.steps.size()) - 1}}};
  Crossover crossover{axis.option};
  for (const int part : {0, 1}) {
    const std::optional<Ratio> ratio = logs.ratio(tests, [&](std::size_t place) {
      return axis.step_of[place] >= ranges[part].first &&
             axis.step_of[place] <= ranges[part].second;
    });
    if (!ratio || !is_clear(verdict_of(*ratio))) return std::nullopt;
    crossover.parts[part] = {axis.steps[ranges[part].first].value,
                             axis.steps[ranges[part].second].value, *ratio};
  }
  if (verdict_of(crossover.parts[0].ratio) == verdict_of(crossover.parts[1].ratio))
    return std::nullopt;
  crossover.at = place_of_crossing(logs, axis);
  return crossover;
}

// How much the puzzles on the two sides of a split differ from a tie. It is greatest where the
// ratio passes 1, since a step on the wrong side counts against it.
double contrast_at(const LogRatios& logs, const Axis& axis, int split) {
  double contrast = 0;
  for (const LogRatios::Entry& entry : logs.entries())
    if (const int step = axis.step_of[entry.place]; step != Axis::no_step)
      contrast += step < split ? entry.logarithm : -entry.logarithm;
  return std::abs(contrast);
}

}  // namespace

std::optional<Crossover> find_crossover(const LogRatios& logs, const std::vector<Axis>& axes,
                                        double tests) {
  double tries = 0;
  for (const Axis& axis : axes) tries += static_cast<double>(splits_of(axis).size());
  std::optional<Crossover> clearest;
  double greatest = 0;
  for (const Axis& axis : axes)
    for (const int split : splits_of(axis)) {
      const double contrast = contrast_at(logs, axis, split);
      if (contrast <= greatest) continue;
      if (auto crossover = crossover_at(logs, axis, split, tests * tries)) {
        clearest = std::move(crossover);
        greatest = contrast;
      }
    }
  return clearest;
}

}  // namespace puzzlesat::compare
