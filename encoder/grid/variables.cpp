#include "encoder/grid/variables.hpp"

#include "puzzles/grid/propagator.hpp"

namespace puzzlesat::encoder {

std::vector<WideMask> presolved(const grid::Model& puzzle) {
  return with_sets_for(puzzle.order, [&]<class Set>(Set) {
    const auto open = grid::open_values<Set>(puzzle);
    return open ? std::vector<WideMask>(open->begin(), open->end())
                : std::vector<WideMask>(puzzle.cell_count());
  });
}

// The variables are numbered value by value, and a solver starts with them in that order. The tuned
// numbering hands each value first to the cells that can least afford to wait, which seldom leads
// into a dead end.
CellVariables::CellVariables(const grid::Model& puzzle, const Switches& switches, Formula& cnf)
    : n_(puzzle.order), literals_(n_ * n_ * n_) {
  const bool is_tuned = switches.numbering == Numbering::tuned;
  if (is_tuned || switches.presolves()) open_ = presolved(puzzle);
  std::vector<int> cells = numbers_below(n_ * n_);
  if (is_tuned)
    std::stable_sort(cells.begin(), cells.end(), [&](int a, int b) { return open_[a] < open_[b]; });
  if (!switches.presolves()) open_.assign(n_ * n_, first_bits<WideMask>(n_));

  const auto block = cnf.block("cell", "row {}, column {} holds {}");
  for (int index = 0; index < n_; ++index)
    for (const int cell : cells)
      if (has(open_[cell], index))
        literals_[cell * n_ + index] =
            cnf.variable(block, {cell / n_ + 1, cell % n_ + 1, index + 1});
  cnf.has_good_variable_order = true;
}

void BoundVariables::add(const grid::Model& puzzle, const CellVariables& x, Formula& cnf,
                         Budget& budget) {
  const auto block = cnf.block("at-least", "row {}, column {} is at least {}");
  cnf.rule("a cell's value agrees with its bounds");
  for (const auto [a, b] : puzzle.signs) {
    budget.spend(n_);
    for (const int cell : {a, b})
      if (!covers(cell)) add_cell(cell, x, block, cnf);
  }
}

// x(v) ↔ y(v) ∧ ¬y(v + 1), and y(v + 1) → y(v). A value that the cell cannot hold shares the
// variable of the next one, and the lowest needs none.
void BoundVariables::add_cell(int cell, const CellVariables& x, sat::BlockId block, Formula& cnf) {
  std::vector<Lit>& ladder = ladders_[cell];
  ladder.resize(n_ + 1);
  int least = 1;
  while (least < n_ && x(cell, least) == never) ++least;
  for (int value = n_; value >= 1; --value) {
    const Lit above = ladder[value];
    const Lit exactly = x(cell, value);
    Lit& at_least = ladder[value - 1];
    if (value <= least)
      at_least = always;
    else if (exactly == never)
      at_least = above;
    else if (above == never)
      at_least = exactly;
    else
      at_least = cnf.variable(block, {cell / n_ + 1, cell % n_ + 1, value});
    if (exactly == never || above == never) continue;
    cnf.implies(above, at_least);
    cnf.implies(exactly, at_least);
    cnf.implies(exactly, ~above);
    cnf.clause({~at_least, above, exactly});
  }
}

}  // namespace puzzlesat::encoder
