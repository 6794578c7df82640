#pragma once

#include "compare/folder/result_folder.hpp"

// A folder's runs must be those of the programs as they are now.
namespace puzzlesat::compare {

// The folder's experiment. Formats 1 and 2 have no hash of a program, so nothing shows that it is
// unchanged. Such an engine gets its hash now, and its runs are to be made again.
Experiment with_programs_recorded(const std::string& folder);

// Throws Error if a program has changed since the experiment was planned, or cannot run as planned.
// One that is no longer where it was, seen from the folder, is looked for from the current folder.
void require_same_programs(Experiment& experiment, const std::string& folder);

}  // namespace puzzlesat::compare
