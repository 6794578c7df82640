#pragma once

#include <array>

#include "base/bits.hpp"
#include "puzzles/grid/model.hpp"

namespace puzzlesat::grid {

// What one cell's value must be to another's.
enum class Must { differ, be_greater, be_less, differ_by_one, differ_by_more };

constexpr Must must_of(Gap gap) { return gap.has_bar ? Must::differ_by_one : Must::differ_by_more; }

// The values of a cell that go with at least one of the other cell's. Bit 0 stands for 1, and the
// result may have bits beyond the order.
template <class Set>
constexpr Set supported(Must must, Set others) {
  switch (must) {
    case Must::differ:
      return at_most_one(others) ? ~others : ~Set{0};
    case Must::be_greater:
      return above_lowest(others);
    case Must::be_less:
      return below_highest(others);
    case Must::differ_by_one:
      return others << 1 | others >> 1;
    default:
      return above_lowest(others) << 1 | below_highest(others) >> 1;
  }
}

// One direction of a sign or a gap: what `cell` must be to `other`.
struct Arc {
  int cell;
  Must must;
  int other;
};

constexpr std::array<Arc, 2> arcs_of(Sign sign) {
  return {{{sign.greater, Must::be_greater, sign.smaller},
           {sign.smaller, Must::be_less, sign.greater}}};
}

constexpr std::array<Arc, 2> arcs_of(Gap gap) {
  return {{{gap.second, must_of(gap), gap.first}, {gap.first, must_of(gap), gap.second}}};
}

// Calls visit(arcs) with the two arcs of each sign and each gap.
template <class Visit>
void for_each_relation(const Model& model, Visit visit) {
  for (const Sign sign : model.signs) visit(arcs_of(sign));
  for (const Gap gap : model.gaps) visit(arcs_of(gap));
}

}  // namespace puzzlesat::grid
