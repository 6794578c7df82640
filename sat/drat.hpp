#pragma once

#include <cstdint>

#include "base/budget.hpp"
#include "sat/formula.hpp"
#include "sat/lrat_writer.hpp"
#include "sat/proof_reader.hpp"

namespace puzzlesat::sat {

struct ProofSummary {
  std::int64_t lemmas = 0;  // Up to the first conflict.
  std::int64_t checked = 0;
  std::int64_t checked_as_rat = 0;
};

enum class ProofScope { needed_lemmas, all_lemmas };

// Checks that `proof` refutes `formula`, and throws WrongAnswer with the reason if it does not.
// `lrat`, if given, gets the needed lemmas with their hints.
ProofSummary check_drat(const Formula& formula, ProofReader& proof, Budget& budget,
                        ProofScope scope = ProofScope::needed_lemmas, LratWriter* lrat = nullptr);

}  // namespace puzzlesat::sat
