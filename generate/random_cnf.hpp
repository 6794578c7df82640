#pragma once

#include "base/random.hpp"
#include "base/settings.hpp"
#include "sat/formula.hpp"

namespace puzzlesat::generate {

// Uniform random k-SAT: each clause has `width` different variables with random signs.
sat::Formula random_cnf(int variables, std::int64_t clauses, int width, Random& random);

// The same by the options of `generate cnf`. These throw Error for a value that is out of range.
std::vector<Option> random_cnf_options();
int clause_width(int variables, const Settings& settings);
sat::Formula random_cnf(int variables, const Settings& settings, Random& random);

}  // namespace puzzlesat::generate
