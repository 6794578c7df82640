#pragma once

#include <optional>
#include <string>

#include "encoder/exported_cnf.hpp"
#include "solve/judgement.hpp"

namespace puzzlesat::solve {

// The files that a SAT solver has left.
struct SolverFiles {
  std::optional<std::string> output;
  std::optional<std::string> proof;
  std::optional<std::string> lrat;  // Where to write a checked DRAT proof as LRAT.
};

// Holds one model against a formula, and for an exported formula decodes and checks its solution.
Judgement judge_model(const encoder::CnfFile& file, const sat::Model& model);

// Holds a solver's output, its proof, or both against a formula. For an exported formula it goes
// on to what that says of the puzzle.
Judgement judge_solver(const encoder::CnfFile& file, const SolverFiles& files, Budget& budget);

}  // namespace puzzlesat::solve
