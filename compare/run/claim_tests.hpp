#pragma once

#include <tuple>

#include "compare/experiment.hpp"
#include "solve/claims.hpp"

namespace puzzlesat::compare {

// The reason of a run starts with this if its claim is only an outside program's word.
constexpr std::string_view unconfirmed_mark = "unconfirmed: ";

// Tests the claims that outside programs make in the runs of an experiment. Many runs make the same
// claim about a puzzle, and one search serves them all.
class ClaimTests {
 public:
  explicit ClaimTests(const Experiment& experiment) : experiment_(experiment) {}

  // A run whose claim is false becomes wrong.
  void judge(Run& run, const Solution& solution, const Puzzle& puzzle);

 private:
  const Experiment& experiment_;
  // By the subject, the claim and the seconds that its test may take.
  std::map<std::tuple<int, solve::Claim, double>, solve::ClaimTest> tests_;
};

}  // namespace puzzlesat::compare
