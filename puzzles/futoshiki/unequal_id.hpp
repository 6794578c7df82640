#pragma once

#include "puzzles/futoshiki/formats.hpp"

// The game IDs and save files of Unequal, in either of its modes.
namespace puzzlesat::futoshiki {

enum class Mode { unequal, adjacent };

// A link to a game in a browser has the ID after its #.
std::string_view without_link(std::string_view content);

Fit fit_unequal_id(Lines lines, Mode mode);

// Each letter of a cell comes as a sign, with that cell as the greater.
Futoshiki read_unequal_id(Lines& lines);

// Likewise, the greater cell of each sign gets the letter.
void write_unequal_id(std::string& out, const grid::Model& puzzle, Mode mode);

}  // namespace puzzlesat::futoshiki
