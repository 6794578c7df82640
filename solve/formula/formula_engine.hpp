#pragma once

#include "puzzles/job.hpp"
#include "solve/formula/formula_instance.hpp"
#include "solve/solver_choice.hpp"

namespace puzzlesat::solve {

// Has a SAT solver do the job. Only the solver is on the job's clock: reading the formula has no
// time limit, and checking a proof has its own.
void solve_formula(const FormulaInstance& formula, const SolverChoice& solver, Job& job);

}  // namespace puzzlesat::solve
