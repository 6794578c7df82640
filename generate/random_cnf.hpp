#pragma once

#include "base/random.hpp"
#include "sat/formula.hpp"

namespace puzzlesat::generate {

// Uniform random k-SAT: each clause has `width` different variables with random signs.
sat::Formula random_cnf(int variables, std::int64_t clauses, int width, Random& random);

}  // namespace puzzlesat::generate
