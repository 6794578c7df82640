#pragma once

#include <optional>
#include <set>

#include "base/random.hpp"
#include "puzzles/adjacent/adjacent.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"
#include "puzzles/planks/planks.hpp"
#include "puzzles/sudoku/sudoku.hpp"
#include "puzzles/tipover/tipover.hpp"
#include "sat/formula.hpp"

// Independent truth for the property tests: slow, plain, and sharing no code with the engines.
namespace puzzlesat::test {

std::set<Solution> all_solutions_of(const grid::Model& puzzle);
std::optional<int> fewest_tips(const tipover::TipOver& board);
std::optional<int> fewest_moves(const planks::Planks& puzzle);
bool is_satisfiable(const sat::Formula& formula);

// Unfiltered: many have no solution, and many have several.
futoshiki::Futoshiki random_futoshiki(int order, Random& random);
sudoku::Sudoku random_sudoku(grid::Box box, Random& random);
adjacent::Adjacent random_adjacent(int order, Random& random);
tipover::TipOver random_tipover(int rows, int columns, Random& random);
planks::Planks random_planks(int size, Random& random);

// A random Latin square, and a puzzle that keeps these shares of its cells and signs.
std::pair<futoshiki::Futoshiki, Solution> planted_futoshiki(int order, double givens, double signs,
                                                            Random& random);

// With repeated literals, tautologies, unused variables and now and then an empty clause.
sat::Formula random_formula(int variables, int clauses, Random& random);

}  // namespace puzzlesat::test
