#pragma once

#include <vector>

#include "base/bits.hpp"
#include "encoder/session.hpp"
#include "puzzles/grid/model.hpp"

// The families of variables that the grid encodings are written in. Values count from 1.
namespace puzzlesat::encoder {

// Presolve: for each cell the values (bit 0 for 1) that propagation leaves open; none at all if it
// finds a contradiction. Loading clauses is most of the time on an easy puzzle, so the other values
// get no variable.
std::vector<WideMask> presolved(const grid::Model& puzzle);

// x(cell, v): the cell holds v. It is the constant false for a value that presolve has excluded.
class CellVariables {
 public:
  CellVariables(const grid::Model& puzzle, const Switches& switches, Formula& cnf);

  Lit operator()(int cell, int value) const { return literals_[cell * n_ + value - 1]; }

  // The values that have a variable; bit 0 stands for 1.
  WideMask open(int cell) const { return open_[cell]; }
  bool leaves_no_choice() const {
    return std::all_of(open_.begin(), open_.end(), at_most_one<WideMask>);
  }

 private:
  int n_;
  std::vector<WideMask> open_;
  std::vector<Lit> literals_;
};

// y(cell, v): the cell is at least v, for v up to n + 1. This is the order encoding of Crawford and
// Baker (1994), and of Tamura, Taga, Kitagawa and Banbara (2009).
class BoundVariables {
 public:
  explicit BoundVariables(int order) : n_(order), ladders_(order * order) {}

  // Gives each cell with a sign its variables, and ties them to x.
  void add(const grid::Model& puzzle, const CellVariables& x, Formula& cnf, Budget& budget);

  bool covers(int cell) const { return !ladders_[cell].empty(); }
  Lit operator()(int cell, int value) const { return ladders_[cell][value - 1]; }

 private:
  void add_cell(int cell, const CellVariables& x, sat::BlockId block, Formula& cnf);

  int n_;
  std::vector<std::vector<Lit>> ladders_;
};

// Redundant clauses, which state what a solver would have to find by counting.
void add_implied_clauses(const grid::Model& puzzle, const CellVariables& x, const BoundVariables& y,
                         Formula& cnf);

}  // namespace puzzlesat::encoder
