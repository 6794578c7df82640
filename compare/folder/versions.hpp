#pragma once

#include "compare/folder/result_folder.hpp"

// A folder's runs must be those of the programs as they are now.
namespace puzzlesat::compare {

// Folders of formats 1 and 2 have no hash of a program. Each engine of `wanted` that has provably
// not changed since that folder's first run loses its hash too, and so keeps its runs.
void match_unhashed_engines(Experiment& wanted, const StoredResults& stored);

// Throws Error if a program has changed since the experiment was planned, or cannot run as planned.
// One that is no longer where it was, seen from the folder, is looked for from the current folder.
void require_same_programs(Experiment& experiment, const std::string& folder);

}  // namespace puzzlesat::compare
