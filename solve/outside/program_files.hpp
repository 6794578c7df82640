#pragma once

#include <string>
#include <vector>

// What an outside program consists of, so that a change to it is noticed.
namespace puzzlesat::solve {

// The files of a command that runs in `folder`: its executable, the files that its words name, and
// the scripts and programs that those name or import in turn. `submission`, unless it is empty, is
// one more file, or a folder of them.
std::vector<std::string> files_of_command(const std::vector<std::string>& words,
                                          const std::string& folder, const std::string& submission);

// Of the content alone, so that the files may move.
std::string hash_of_files(const std::vector<std::string>& files);

}  // namespace puzzlesat::solve
