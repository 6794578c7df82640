#pragma once

#include "compare/experiment.hpp"

namespace puzzlesat::compare {

// Something in which the puzzles of a family differ: their size, or an option of their generator.
struct Axis {
  struct Step {
    std::string value;
    double x;  // The value as a number, or else its place among the values.
  };
  static constexpr int no_step = -1;

  std::string option;
  bool is_numeric = true;
  std::vector<Step> steps;   // At least two, by rising x.
  std::vector<int> step_of;  // For each puzzle of the family: its place in `steps`, or no_step.
};

// An option's value, if it is a number.
std::optional<double> number_in(const std::string& text);

// One for each generator option that has several values among these subjects.
std::vector<Axis> option_axes(const Experiment& experiment, const std::vector<int>& subjects);

// The same, and the size if that varies and is none of them.
std::vector<Axis> all_axes(const Experiment& experiment, const std::vector<int>& subjects);

}  // namespace puzzlesat::compare
