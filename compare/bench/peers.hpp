#pragma once

#include "puzzles/futoshiki/futoshiki.hpp"
#include "puzzles/job.hpp"

// The solvers that ours are measured against. They use none of our encoders or searches.
namespace puzzlesat::bench {

enum class Consistency { bounds, domain };

// `distinct` on each line, and branching on failure count over domain size.
void solve_with_gecode(const futoshiki::Futoshiki& puzzle, Consistency consistency, Job& job);

// CaDiCaL as it comes: pairwise exactly-one for cells, rows and columns; order variables for signs.
void solve_with_textbook_sat(const futoshiki::Futoshiki& puzzle, Job& job);

}  // namespace puzzlesat::bench
