#pragma once

#include <vector>

#include "base/budget.hpp"
#include "puzzles/tipover/tipover.hpp"

namespace puzzlesat::tipover {

// Room to reserve for a list of neighbours. On a small board, growing lists cost more than the
// search.
constexpr int usual_degree = 16;

// A board as a graph, which is how both routes look at it. The checker does not.
//
// A place is an upright crate or an island of touching flat crates; the crates are numbered first.
// A fall is one way for a crate to come down.
struct Layout {
  struct Fall {
    int crate;
    Tip tip;
    std::vector<int> cells;
    std::vector<int> in_the_way;  // Crates on those cells, which must have gone first.
    std::vector<int> touches;     // Other places beside those cells.
  };

  // `all` is every fall that stays on the board and misses the flat crates. `possible` also leaves
  // out those that the tipper can never bring about.
  enum class Falls { possible, all };

  Layout() = default;
  Layout(const TipOver& board, Budget& budget, Falls wanted = Falls::possible);

  int place_count() const { return static_cast<int>(neighbours.size()); }
  int fall_count() const { return static_cast<int>(falls.size()); }
  bool is_crate(int place) const { return place < crate_count; }

  // The falls over each cell that has several: at most one of each group can happen.
  std::vector<std::vector<int>> rival_groups() const;

  // For each fall, the falls of other crates that lie beside it without overlapping it.
  std::vector<std::vector<int>> falls_beside(const TipOver& board, Budget& budget) const;

  Solution solution_of(const std::vector<int>& fall_order) const;

  int crate_count = 0;
  int start = 0;
  int target = 0;
  std::vector<int> place_at;                 // For each cell; -1 on the floor.
  std::vector<std::vector<int>> neighbours;  // For each place.
  std::vector<std::vector<int>> falls_of;    // For each crate.
  std::vector<Fall> falls;
};

// Calls visit(neighbour) for the up to four cells beside `cell`.
template <class Visit>
void for_each_neighbour(const TipOver& board, int cell, Visit visit) {
  const int column = cell % board.columns;
  if (cell >= board.columns) visit(cell - board.columns);
  if (column > 0) visit(cell - 1);
  if (column + 1 < board.columns) visit(cell + 1);
  if (cell + board.columns < std::ssize(board.heights)) visit(cell + board.columns);
}

}  // namespace puzzlesat::tipover
