#pragma once

#include "compare/statistics/axes.hpp"
#include "compare/statistics/log_ratios.hpp"

// The verdict on two engines, by one metric and on one family of puzzles.
namespace puzzlesat::compare {

enum class Verdict { better, worse, same, unclear, mixed };
constexpr std::string_view name_of(Verdict verdict) {
  constexpr std::array names{"better", "worse", "same", "unclear", "mixed"};
  return names[static_cast<int>(verdict)];
}

constexpr bool is_clear(Verdict verdict) {
  return verdict == Verdict::better || verdict == Verdict::worse;
}

// What a ratio shows by itself. That is never `mixed`.
Verdict verdict_of(const Ratio& ratio);

// One engine is better at the first steps of an axis, and the other at the rest.
struct Crossover {
  struct Part {
    std::string from;  // The values of its first and last steps.
    std::string to;
    Ratio ratio;
  };

  std::string option;
  std::array<Part, 2> parts;
  std::optional<double> at;  // Where the ratio passes 1, on an axis of numbers.
};

// Arrays of two have the engine first, and then the baseline.
struct Comparison {
  int puzzles = 0;    // That both ran. All else is about these.
  int twin_sets = 0;  // A puzzle without a twin is a set too.
  std::array<int, 2> decided{};
  std::array<double, 2> par2{};
  std::array<int, 2> wins{};   // The puzzles on which its measure was the lower.
  int left_out = 0;            // The puzzles that give no ratio.
  std::optional<Ratio> ratio;  // Of the engine's measure to the baseline's.
  Verdict verdict = Verdict::unclear;
  std::optional<double> needed;  // If it is unclear: how many sets of twins would tell.
  std::optional<Crossover> crossover;
};

// What all the comparisons of a report have in common.
struct Rules {
  double timeout;
  std::size_t comparisons;

  // Bonferroni's factor for a ratio.
  double tests() const { return static_cast<double>(comparisons) / share_for_ratios; }
};

// The columns and the axes are of the same subjects.
Comparison compare_engines(const Column& engine, const Column& baseline, const Metric& metric,
                           const std::vector<Axis>& axes, const Rules& rules);

// The clearest crossover, if any is significant. `tests` is Bonferroni's factor for the pair.
std::optional<Crossover> find_crossover(const LogRatios& logs, const std::vector<Axis>& axes,
                                        double tests);

}  // namespace puzzlesat::compare
