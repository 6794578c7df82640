#pragma once

#include <vector>

#include "base/bits.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"

namespace puzzlesat::encoder {

// For each cell the values (bit 0 for 1) that are left open by what unit propagation would find.
// Every solution keeps to them. Loading clauses is most of the time on an easy puzzle, so the rest
// get no variable.
std::vector<Mask> open_values(const futoshiki::Futoshiki& puzzle);

}  // namespace puzzlesat::encoder
