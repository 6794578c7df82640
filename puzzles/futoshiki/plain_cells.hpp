#pragma once

#include "puzzles/futoshiki/futoshiki.hpp"

namespace puzzlesat::futoshiki {

// Reads the cells of a game ID as Unequal writes them up to order 9: a digit, capital letters, a
// comma. No branch depends on where the signs are, since wrong guesses at that would cost the
// processor half as long as solving the puzzle. False, with the puzzle unchanged, for any other
// text.
bool read_plain_cells(Futoshiki& puzzle, std::string_view cells);

}  // namespace puzzlesat::futoshiki
