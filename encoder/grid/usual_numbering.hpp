#pragma once

#include <array>

#include "puzzles/grid/grid.hpp"
#include "sat/formula.hpp"

namespace puzzlesat::encoder {

// One of the ways in which people number the variables "row r, column c holds v".
struct UsualNumbering {
  std::array<int, 3> weights;  // Of r, c and v, which count from 1.
  int offset;

  int variable(int cell, int value, int order) const {
    return weights[0] * (cell / order + 1) + weights[1] * (cell % order + 1) + weights[2] * value +
           offset;
  }

  // As in "100r + 10c + v".
  std::string to_string() const;
};

// The numbering that a formula shows by the variables that it has, and by its unit clauses for the
// givens. That is (r-1)n² + (c-1)n + v unless they speak against it. Throws InputError at `place`
// if they speak against all.
UsualNumbering usual_numbering_of(const sat::Formula& formula, const grid::Grid& puzzle,
                                  const Line& place);

}  // namespace puzzlesat::encoder
