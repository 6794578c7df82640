#pragma once

#include "compare/experiment.hpp"

// A generator makes the k-th puzzle of a seed from the same random numbers, whatever its other
// options. So the puzzles at the steps of a sweep are near twins, and an engine that is lucky on
// one tends to be lucky on all. A set of twins counts as one observation.
namespace puzzlesat::compare {

// A number for each subject, which it shares with its twins and its copies in the same family.
std::vector<int> twin_sets_of(const std::vector<Subject>& subjects);

}  // namespace puzzlesat::compare
