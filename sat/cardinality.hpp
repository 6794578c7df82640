#pragma once

#include "sat/formula.hpp"

namespace puzzlesat::sat {

// The ways to say "at most one". `automatic` is pairwise for short groups, and otherwise product.
enum class Amo { automatic, pairwise, sequential, commander, product, binary };

void at_most_one(Formula& formula, std::span<const Lit> literals, Amo amo = Amo::automatic);

// About how many clauses that takes for `size` literals.
double at_most_one_clauses(int size, Amo amo);

// "At most k are true", by a clause for each k + 1 of them; nothing if that takes more clauses
// than `most_clauses`. So it is only for constraints that the formula implies anyway.
void at_most_if_short(Formula& formula, int k, std::span<const Lit> literals, int most_clauses);

}  // namespace puzzlesat::sat
