#pragma once

#include "base/text.hpp"
#include "sat/literal.hpp"

namespace puzzlesat::sat {

enum class Verdict { none, satisfiable, unsatisfiable, unknown };

struct SolverOutput {
  Verdict verdict = Verdict::none;
  std::vector<Model> models;  // Several if the solver enumerates; none if it only claims one.
  bool claims_no_further_model = false;  // It ends its models with UNSATISFIABLE.
};

constexpr std::string_view missing_model_message =
    "the solver says SATISFIABLE and gives no model (MiniSat writes it to its result file; Glucose "
    "needs -model)";

// Reads "s" and "v" lines in any order, or MiniSat's result file, and passes over all other lines.
// Throws InputError for output that contradicts itself, is cut off, or has too many variables.
SolverOutput read_solver_output(Lines& lines, int variable_count);

}  // namespace puzzlesat::sat
