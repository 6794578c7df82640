#pragma once

#include <string>
#include <vector>

// A folder keeps a copy of each folder that was merged into it, under merged/. Its report then has
// their runs for good, wherever the originals go.
namespace puzzlesat::compare {

// Throws Error, and copies nothing, if the two were run under different conditions.
void merge_into(const std::string& folder, const std::vector<std::string>& others);

// The folder itself, and then its copies of others.
std::vector<std::string> with_merged_folders(const std::string& folder);

}  // namespace puzzlesat::compare
