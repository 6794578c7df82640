#pragma once

#include "puzzles/format.hpp"

namespace puzzlesat {

// An object a line, or a list of them. It holds puzzles of any kind.
extern const Format json_format;

// The puzzle of one such object. Throws Error if it is none.
Instance from_data(const Json& object, Formats formats);

// The object, with its name unless that is empty.
Json to_data(const Puzzle& puzzle, std::string_view name);

// Writes a puzzle in any format. Only the project's own formats keep the name, and only its
// pictures the labels, so that other tools can read theirs.
void write_named(std::string& out, const Puzzle& puzzle, const Format& format,
                 std::string_view name, const std::vector<std::string>& labels = {});

}  // namespace puzzlesat
