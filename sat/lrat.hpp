#pragma once

#include "sat/drat.hpp"

namespace puzzlesat::sat {

// Checks every step of an LRAT proof, and throws WrongAnswer unless it refutes `formula`.
ProofSummary check_lrat(const Formula& formula, ProofReader& proof, Budget& budget);

inline ProofSummary check_proof(const Formula& formula, ProofReader& proof, Budget& budget) {
  return proof.format() == ProofFormat::lrat ? check_lrat(formula, proof, budget)
                                             : check_drat(formula, proof, budget);
}

}  // namespace puzzlesat::sat
