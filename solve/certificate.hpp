#pragma once

#include <string>

#include "base/bytes.hpp"
#include "solve/solver_choice.hpp"

namespace puzzlesat::solve {

// DIMACS, with comments that say what its refutation shows and what its clauses are for.
void write_certified_formula(Sink& output, const sat::Formula& formula, std::string_view claim);

// Throws WrongAnswer unless the DRAT or LRAT proof in that file refutes the formula. The last two
// arguments are as below.
void check_proof_file(const sat::Formula& formula, const std::string& proof_path, Budget& budget,
                      const std::string& keep_as, std::string_view claim);

// Solves a formula afresh with a proof, and checks that proof. False if there is a model.
// Unless `keep_as` is empty, a refuted formula stays in KEEP_AS.cnf with `claim` as its first
// comment, and its proof in KEEP_AS.drat or KEEP_AS.lrat.
bool refute_with_proof(const sat::Formula& formula, const SolverChoice& solver, Effort& effort,
                       const std::string& keep_as, std::string_view claim);

}  // namespace puzzlesat::solve
