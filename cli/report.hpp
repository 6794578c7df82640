#pragma once

#include "cli/command.hpp"

namespace puzzlesat::cli {

// --measure and --json.
std::vector<Option> report_options();

// The value of --measure. Throws Error if there is no such measure.
std::optional<std::string> chosen_measure(const Settings& settings);

// Writes the report on all the folders to the first, and prints its summary.
ExitCode report_on(const std::vector<std::string>& folders, const Settings& settings,
                   ExitCode if_runs_are_missing = ExitCode::undecided);

}  // namespace puzzlesat::cli
