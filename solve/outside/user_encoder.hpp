#pragma once

#include "kinds/catalogue.hpp"
#include "solve/outside/own_command.hpp"

// The encoding program:COMMAND. The program reads the puzzle as JSON, and prints DIMACS.
namespace puzzlesat::solve {

// Throws Error if the encoding's name has no command, or the program is not there.
OwnCommand encoder_command(std::string_view encoding, std::string folder, std::string sandbox);

// `kind` must have a ForeignEncoding. An encoder that `is_marked` is also wrong if a model that the
// solver did not happen to find breaks the rules.
AnyEncoding user_encoding(const Kind& kind, std::string name, const OwnCommand& command,
                          bool is_marked);

}  // namespace puzzlesat::solve
