#pragma once

#include <optional>
#include <string>
#include <vector>

#include "encoder/exported_cnf.hpp"
#include "puzzles/inputs.hpp"

// Judges answers that come from outside.
namespace puzzlesat::compare {

enum class Validity { valid, invalid, undecided };

struct Judgement {
  Validity validity;
  std::string reason;
  std::optional<Solution> solution;  // A checked solution of the puzzle.
};

// Reads one answer from `lines` and holds it against the puzzle's rules.
Judgement judge_answer(const Puzzle& puzzle, Lines& lines);

// Holds a solver's output, a DRAT proof, or both against a formula. For an exported formula it goes
// on to what that says of the puzzle.
Judgement judge_solver(const encoder::CnfFile& file, const std::optional<std::string>& output_path,
                       const std::optional<std::string>& proof_path);

}  // namespace puzzlesat::compare
