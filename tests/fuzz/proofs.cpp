// No bytes at all may pass as a proof against a satisfiable formula.
#include "sat/lrat.hpp"
#include "tests/fuzz/fuzz.hpp"

using namespace puzzlesat;

namespace {

// The first `count` of the eight clauses over three variables. Only all eight are unsatisfiable.
bool refutes(const std::string& bytes, int count) {
  sat::Formula formula;
  for (int signs = 0; signs < count; ++signs) {
    const auto literal = [&](int variable) {
      return sat::Lit((signs >> (variable - 1) & 1) != 0 ? variable : -variable);
    };
    formula.clause({literal(1), literal(2), literal(3)});
  }
  try {
    Budget budget;
    sat::ProofReader proof("fuzz", bytes_of(bytes), plain_lines, count);
    check_proof(formula, proof, budget);
    return true;
  } catch (const WrongAnswer&) {
    return false;
  } catch (const Undecided&) {
    return false;
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(data, data + size);
  refutes(bytes, 8);
  if (refutes(bytes, 7)) std::abort();
  return 0;
}
