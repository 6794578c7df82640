#pragma once

#include <string>

#include "base/settings.hpp"
#include "puzzles/puzzle.hpp"

// A solution that was built together with its puzzle, for `reduce` and `generate`.
namespace puzzlesat::cli {

Option witness_option(const std::string& help);

// Throws Error if --witness and -o name the same place.
void require_witness_apart(const Settings& settings);

// The solution as `solve` prints it. Throws WrongAnswer if the checker objects.
std::string witness_text(const Puzzle& puzzle, const Solution& solution, std::string_view name);

}  // namespace puzzlesat::cli
