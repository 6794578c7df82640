#pragma once

#include "base/stats.hpp"
#include "puzzles/grid/model.hpp"
#include "puzzles/grid/tree_proof.hpp"

// Lookahead by itself, from the givens alone, so that each of its steps can go into a proof.
namespace puzzlesat::native {

// Searches the whole tree for the sake of `proof`. Returns false if that takes more than
// `most_work`.
bool search_for_proof(const grid::Model& puzzle, grid::TreeProof& proof, std::int64_t most_work,
                      Effort& effort);

// Cube-and-conquer (Heule, Kullmann, Wieringa and Biere): up to that many partly filled grids, such
// that each solution completes one of them. They are the top of the search tree, cut where a cube's
// share is small enough. There are fewer if lookahead has refuted some, or all. `proof` may be
// null. It gets the steps that show that no solution lies outside them.
std::vector<Solution> split_into_cubes(const grid::Model& puzzle, int count, grid::TreeProof* proof,
                                       Effort& effort);

}  // namespace puzzlesat::native
