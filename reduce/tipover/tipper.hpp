#pragma once

#include "base/budget.hpp"
#include "puzzles/tipover/tipover.hpp"

namespace puzzlesat::reduce {

// A player who is told the way from gadget to gadget, and finds the few tips inside each.
class Tipper {
 public:
  Tipper(tipover::TipOver board, Budget& budget) : board_(std::move(board)), budget_(budget) {}

  // Walks and tips inside the rectangle between two corners, until it stands on `goal`, which may
  // lie just outside. Throws WrongAnswer if it cannot.
  void go(Point goal, Point top_left, Point bottom_right);

  Solution solution() const { return tipover::to_solution(tips_); }

 private:
  bool is_in_bounds(Point cell) const;
  std::vector<Point> region_around(Point cell) const;
  bool has_room(const tipover::Tip& tip) const;
  void set_heights(const tipover::Tip& tip, int length, int of_crate, int of_fall);
  bool search_from(Point cell);

  tipover::TipOver board_;  // Its start is where the tipper stands.
  Budget& budget_;
  std::vector<tipover::Tip> tips_;
  Point goal_;
  Point top_left_;
  Point bottom_right_;
};

}  // namespace puzzlesat::reduce
