#pragma once

#include "cli/command.hpp"

namespace puzzlesat::cli {

// Writes the report on all the folders to the first, and prints its summary.
ExitCode report_on(const std::vector<std::string>& folders);

}  // namespace puzzlesat::cli
