#pragma once

#include <vector>

#include "base/budget.hpp"
#include "base/random.hpp"
#include "puzzles/grid/model.hpp"

namespace puzzlesat::generate {

// A Latin square with values from 1, row by row, drawn uniformly up to the mixing of a Markov
// chain.
std::vector<int> random_latin_square(int order, Random& random, Budget& budget);

// The same with each value once in each box too, from another chain.
std::vector<int> random_boxed_square(grid::Box box, Random& random, Budget& budget);

}  // namespace puzzlesat::generate
