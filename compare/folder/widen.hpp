#pragma once

#include "compare/experiment.hpp"

namespace puzzlesat::compare {

// The study that a folder holds once `wanted` takes the place of `stored`. Records name their runs
// by places in the lists, so what was there keeps its place: new puzzles and engines go at the end,
// and those that are no longer wanted are retired.
Experiment widened(const Experiment& stored, const Experiment& wanted);

}  // namespace puzzlesat::compare
