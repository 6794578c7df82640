#pragma once

#include "native/search/depth_first.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"

namespace puzzlesat::native {

void climb_ladder(const futoshiki::Futoshiki& puzzle, Rung rung, Job& job);

// The tuned engine searches depth first, on vectors or on word-sized masks, and hands over to a
// search that learns from conflicts if that drags on. The other paths force one part.
enum class Path { best, portable, learning };

void solve_tuned(const futoshiki::Futoshiki& puzzle, Path path, Job& job);

}  // namespace puzzlesat::native
