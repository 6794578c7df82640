#pragma once

#include <vector>

#include "puzzles/tipover/tipover.hpp"

namespace puzzlesat::tipover {

// A game of TipOver by its plain rules, on the cells of the board. The checker has its own rules,
// and the searches that must be fast work on a Layout.
class Playthrough {
 public:
  explicit Playthrough(TipOver board);

  // The board as it lies now. Its start is where the tipper stands.
  const TipOver& board() const { return board_; }
  const std::vector<Tip>& tips() const { return tips_; }

  // The cells that the tipper can walk to, the nearest first.
  std::vector<Point> region();
  // The same cells, row by row. That order does not depend on where the tipper stands.
  std::vector<Point> sorted_region();
  // The tips that have room to fall, of the upright crates on these cells.
  std::vector<Tip> tips_from(const std::vector<Point>& cells) const;

  // These three trust that the moves are legal.
  void walk_to(Point cell) { board_.start = cell; }
  void play(const Tip& tip);
  void restart_with(const std::vector<Tip>& tips);

  void take_back();

  // From now on, walks and falls stay inside the rectangle between two corners.
  void confine(Point top_left, Point bottom_right);

 private:
  struct BeforeTip {
    int height;
    Point tipper;
  };

  bool is_in_bounds(Point cell) const;
  bool has_room(const Tip& tip) const;

  TipOver board_;
  Point top_left_;
  Point bottom_right_;
  std::vector<Tip> tips_;
  std::vector<BeforeTip> history_;
  std::vector<bool> is_reached_;  // region() marks cells here, and clears them again.
};

}  // namespace puzzlesat::tipover
