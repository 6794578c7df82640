#pragma once

#include <vector>

#include "base/bits.hpp"
#include "explain/explanation.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"

namespace puzzlesat::explain {

// A Futoshiki with its candidates pencilled in. Lines 0 to n - 1 are the rows; the columns follow.
class Grid {
 public:
  // Nothing is placed yet, not even the givens.
  explicit Grid(const futoshiki::Futoshiki& own)
      : puzzle(&own),
        n(own.order),
        domains(own.cell_count(), first_bits(n)),
        places(2 * own.cell_count(), first_bits(n)),
        open(2 * n, first_bits(n)),
        missing(2 * n, first_bits(n)) {}

  int cell_of(int line, int place) const {
    return line < n ? line * n + place : place * n + line - n;
  }
  Mask places_of(int line, int value) const { return places[line * n + value]; }
  bool is_placed(int cell) const { return !has(open[cell / n], cell % n); }
  bool allows(Candidate candidate) const { return has(domains[candidate.cell], candidate.value); }
  bool is_full() const { return placed_count == n * n; }

  Constraint constraint_of(int line) const {
    return {line < n ? Constraint::Kind::row : Constraint::Kind::column, line % n};
  }

  void remove(Candidate candidate) {
    const int row = candidate.cell / n;
    const int column = candidate.cell % n;
    domains[candidate.cell] &= ~bit(candidate.value);
    places[row * n + candidate.value] &= ~bit(column);
    places[(n + column) * n + candidate.value] &= ~bit(row);
  }

  // Leaves it to the caller to remove the candidates that this rules out.
  void mark_placed(Candidate candidate) {
    const int row = candidate.cell / n;
    const int column = candidate.cell % n;
    open[row] &= ~bit(column);
    open[n + column] &= ~bit(row);
    missing[row] &= ~bit(candidate.value);
    missing[n + column] &= ~bit(candidate.value);
    ++placed_count;
  }

  const futoshiki::Futoshiki* puzzle;
  int n;
  int placed_count = 0;
  std::vector<Mask> domains;  // For each cell.
  std::vector<Mask> places;   // For each line and value: where in the line it can go.
  std::vector<Mask> open;     // For each line: where nothing is placed.
  std::vector<Mask> missing;  // For each line: the values that are not placed.
};

}  // namespace puzzlesat::explain
