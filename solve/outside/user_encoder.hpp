#pragma once

#include "solve/catalogue.hpp"
#include "solve/outside/own_command.hpp"

// The encoding program:COMMAND. The program reads the puzzle as JSON, and prints DIMACS.
namespace puzzlesat::solve {

constexpr std::string_view user_encoder_prefix = "program:";

// Throws Error if the encoding's name has no command, or the program is not there.
OwnCommand encoder_command(std::string_view encoding, std::string folder, std::string sandbox);

// `kind` must have a ForeignEncoding. An encoder that `is_marked` is also wrong if a model that the
// solver did not happen to find breaks the rules.
AnyEncoding user_encoding(const Kind& kind, std::string name, const OwnCommand& command,
                          bool is_marked);

// What a model of such an encoder's formula stands for. Throws WrongAnswer, with the
// counterexample, unless that is a solution.
Solution decode_checked(const Puzzle& puzzle, const sat::Legend& legend, const sat::Model& model);

}  // namespace puzzlesat::solve
