#pragma once

#include "base/text.hpp"
#include "sat/literal.hpp"

namespace puzzlesat::cnf {

enum class Verdict { none, satisfiable, unsatisfiable, unknown };

struct SolverOutput {
  Verdict verdict = Verdict::none;
  Model model;
};

// Reads "s" and "v" lines in any order, or MiniSat's result file, and passes over all other talk.
// Throws InputError for output that contradicts itself, is cut off, or has too many variables.
SolverOutput read_solver_output(Lines& lines, int variable_count);

}  // namespace puzzlesat::cnf
