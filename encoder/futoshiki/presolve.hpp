#pragma once

#include <vector>

#include "base/bits.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"

namespace puzzlesat::encoder {

// How many of the lowest values, or the highest, the encoder counts cells for.
constexpr int largest_hall_interval = 8;

// For each cell the values (bit 0 for 1) that the clues leave open, short of any search.
// Every solution keeps to them. Loading clauses is most of the time on an easy puzzle, so the rest
// get no variable.
std::vector<WideMask> open_values(const futoshiki::Futoshiki& puzzle);

}  // namespace puzzlesat::encoder
