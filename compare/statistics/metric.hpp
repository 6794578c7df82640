#pragma once

#include "compare/experiment.hpp"

namespace puzzlesat::compare {

// A column of runs.csv that engines can be compared by. Less is better.
struct Metric {
  // What a run without a verdict counts as.
  enum class IfUndecided {
    twice_the_limit,   // A time, as in PAR-2.
    at_least_as_much,  // An effort that would have gone on growing; see LogRatios.
    as_recorded,       // A figure that does not depend on finishing.
  };

  std::string_view name;
  std::string_view noun;  // For a sentence.
  IfUndecided if_undecided;
  std::optional<double> (*value_in)(const Run& run);
  bool is_count = false;  // A count may be 0, so 1 is added before a ratio is taken.

  bool is_wall_time() const { return name == "seconds"; }
};

// Throws Error, listing the choices, if there is none of that name.
const Metric& metric_named(std::string_view name);

std::string metric_names();

}  // namespace puzzlesat::compare
