#pragma once

#include "base/budget.hpp"
#include "puzzles/tipover/playthrough.hpp"

namespace puzzlesat::reduce {

// A player who is told the way from gadget to gadget, and finds the few tips inside each.
class Tipper {
 public:
  Tipper(tipover::TipOver board, Budget& budget) : game_(std::move(board)), budget_(budget) {}

  // Walks and tips inside the rectangle between two corners, until it stands on `goal`, which may
  // lie just outside. Throws WrongAnswer if it cannot.
  void go(Point goal, Point top_left, Point bottom_right);

  Solution solution() const { return tipover::to_solution(game_.tips()); }

 private:
  bool search_for(Point goal);

  tipover::Playthrough game_;
  Budget& budget_;
};

}  // namespace puzzlesat::reduce
