#pragma once

#include "puzzles/job.hpp"
#include "solve/formula/formula_instance.hpp"
#include "solve/solver_choice.hpp"

namespace puzzlesat::solve {

// Has a SAT solver do the job. Only the solver is on the job's clock: reading the formula has no
// time limit, and checking a proof has its own. A proof goes to KEEP_AS as for refute_with_proof().
void solve_formula(const FormulaInstance& formula, const SolverChoice& solver, Job& job,
                   const std::string& keep_as);

}  // namespace puzzlesat::solve
