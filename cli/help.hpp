#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace puzzlesat::cli {

std::string overview(const std::vector<CommandGroup>& groups);
std::string help_for(const Command& command);
std::string man_page(const std::vector<Command>& commands);
std::string bash_completion(const std::vector<Command>& commands);

}  // namespace puzzlesat::cli
