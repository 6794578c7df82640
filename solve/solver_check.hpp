#pragma once

#include <optional>
#include <string>
#include "kinds/model_check.hpp"

namespace puzzlesat::solve {

// The files that a SAT solver has left.
struct SolverFiles {
  std::optional<std::string> output;
  std::optional<std::string> proof;
  std::optional<std::string> lrat;  // Where to write a checked DRAT proof as LRAT.
};

// Holds a solver's output, its proof, or both against a formula. For an exported formula it goes
// on to what that says of the puzzle.
Judgement judge_solver(const encoder::CnfFile& file, const SolverFiles& files, Budget& budget);

}  // namespace puzzlesat::solve
