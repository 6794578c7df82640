#pragma once

#include <cstdint>
#include <vector>

#include "base/bits.hpp"
#include "native/search/literal.hpp"
#include "puzzles/grid/units.hpp"

namespace puzzlesat::native {

// A value, counted from 0, that a cell may take.
struct Candidate {
  std::uint8_t row;
  std::uint8_t column;
  std::uint8_t box;  // 0 in a grid without boxes.
  std::uint8_t value;
};

// The variables of clause learning on a grid. Each candidate has two: "its cell holds this value",
// and "its cell is at least this value". A value that is ruled out from the start has none, so a
// bound goes from one candidate to the next in a single step.
//
// The candidates are numbered cell by cell, by rising value. Each cell's list ends with the value
// n, which is there to be false. For a cell of order 8 with the values 1, 2 and 6:
//
//   value       0   1   2   3   4   5   6   7   8
//   candidate       k  k+1             k+2     k+3
//   first from  k   k  k+1 k+2 k+2 k+2 k+2 k+3 k+3
class Candidates {
 public:
  template <class Set>
  Candidates(int order, const grid::Units& units, const std::vector<Set>& domains) : n_(order) {
    first_from_.reserve(domains.size() * (n_ + 1));
    for (int cell = 0; cell < n_ * n_; ++cell)
      for (int value = 0; value <= n_; ++value) {
        first_from_.push_back(static_cast<int>(all_.size()));
        if (value < n_ && !has(domains[cell], value)) continue;
        const int box =
            units.layers() > grid::Units::boxes ? units.seats(cell).back().unit - 2 * n_ : 0;
        all_.push_back({static_cast<std::uint8_t>(cell / n_), static_cast<std::uint8_t>(cell % n_),
                        static_cast<std::uint8_t>(box), static_cast<std::uint8_t>(value)});
      }
  }

  int variable_count() const { return 2 * static_cast<int>(all_.size()); }

  // The value must be a candidate.
  Literal holds(int cell, int value) const { return holds_at(slot(cell, value)); }
  Literal at_least(int cell, int value) const { return bound_of(holds(cell, value)); }

  // A place in the table above. Its steps are 1 for a value, n + 1 for a column, and so on.
  int slot(int cell, int value) const { return cell * (n_ + 1) + value; }
  Literal holds_at(int slot) const { return Literal::of(2 * first_from_[slot]); }

  // What a literal speaks of.
  Candidate of(Literal literal) const { return all_[literal.variable() / 2]; }
  int cell_of(Candidate candidate) const { return candidate.row * n_ + candidate.column; }
  static bool is_bound(Literal literal) { return literal.variable() % 2 != 0; }

  // The two positive literals of the candidate that `literal` speaks of.
  static Literal holds_of(Literal literal) { return Literal::of(literal.variable() & ~1); }
  static Literal bound_of(Literal literal) { return Literal::of(literal.variable() | 1); }

  // The same statement about the cell's next greater candidate, or its next smaller one.
  static Literal above(Literal literal) { return literal.shifted(2); }
  static Literal below(Literal literal) { return literal.shifted(-2); }

 private:
  int n_;
  std::vector<Candidate> all_;
  std::vector<int> first_from_;
};

}  // namespace puzzlesat::native
