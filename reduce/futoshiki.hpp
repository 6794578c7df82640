#pragma once

#include "puzzles/futoshiki/futoshiki.hpp"
#include "reduce/clauses.hpp"
#include "reduce/reduction.hpp"

namespace puzzlesat::reduce {

// SAT to Futoshiki. All cells are given, except those of two gadgets.
//
// A variable is a ring of blanks that hold its low and its high value in turn, in one of two ways.
// A clause is a blank Latin subsquare, with a row for each literal. One row must have the value TOP
// in the last column. There a sign wants a greater neighbour: the high value of a true literal.
class LatinGadgets final : public Reduction {
 public:
  explicit LatinGadgets(const sat::Formula& formula, const Names& names = {});

  const futoshiki::Futoshiki& puzzle() const override { return puzzle_; }
  sat::Model lift(const Solution& solution) const override;
  std::optional<Solution> witness(Effort& effort) const override;

 private:
  // One row of a ring.
  struct Link {
    int row;
    int high_if_true;  // Columns.
    int high_if_false;
  };

  // The values rise in this order: small ones for the clauses, the low ones, TOP, the high ones.
  int low(int index) const { return widest_clause_ + index; }
  int top() const { return low(static_cast<int>(rings_.size())); }
  int high(int index) const { return top() + 1 + index; }

  Point place_gadgets();
  void fill_gadgets(const sat::Model& model, std::vector<int>& cells, int order) const;
  bool build(int order);

  sat::Formula formula_;
  Clauses clauses_;
  int widest_clause_ = 0;
  std::vector<Point> corners_;  // Of each clause's subsquare. Its literals are in the next column.
  std::vector<std::vector<Link>> rings_;
  futoshiki::Futoshiki puzzle_{1};
};

}  // namespace puzzlesat::reduce
