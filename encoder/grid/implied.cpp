#include "encoder/grid/variables.hpp"
#include "puzzles/grid/units.hpp"

namespace puzzlesat::encoder {
namespace {

constexpr int most_clauses_per_interval = 20;
// How many of the lowest values, or the highest, cells are counted for.
constexpr int largest_hall_interval = 8;

// In lines shorter than this, a solver finds the intervals above 2 faster than it loads them.
constexpr int shortest_line_with_all_intervals = 8;

// a < b > c along a line: a and c differ, so whatever both are at least, b is at least two more.
// Likewise for a > b < c.
void add_peaks(const grid::Model& puzzle, const BoundVariables& y, Formula& cnf) {
  const int n = puzzle.order;
  cnf.rule("a cell above two others of its line, or below them, is two away from one of them");
  const std::vector<grid::Sign> signs = sorted_signs(puzzle);
  const auto is_less = [&](int a, int b) {
    return std::binary_search(signs.begin(), signs.end(), grid::Sign{a, b});
  };
  for (int b = 0; b < n * n; ++b)
    for (const int step : {1, n}) {
      const int a = b - step;
      const int c = b + step;
      if (!y.covers(b) || (step == 1 && (b % n == 0 || c % n == 0))) continue;
      const bool is_peak = is_less(a, b) && is_less(c, b);
      const bool is_pit = is_less(b, a) && is_less(b, c);
      for (int v = 1; v < n; ++v) {
        if (is_peak) cnf.clause({~y(a, v), ~y(c, v), y(b, v + 2)});
        if (is_pit) cnf.clause({~y(b, v), y(a, v + 2), y(c, v + 2)});
      }
    }
}

// At most k cells of a unit have the k lowest values, or the k highest. It is written wherever that
// is short.
void add_hall_intervals(const grid::Model& puzzle, const CellVariables& x, const BoundVariables& y,
                        Formula& cnf) {
  const int n = puzzle.order;
  const grid::Units units(puzzle);
  // A literal that is true only if the cell has one of those values.
  const auto is_within = [&](int cell, int k, bool lowest_values) {
    if (y.covers(cell)) return lowest_values ? ~y(cell, k + 1) : y(cell, n - k + 1);
    const WideMask others =
        x.open(cell) & ~(first_bits<WideMask>(k) << (lowest_values ? 0 : n - k));
    if (others == 0) return always;
    return others != x.open(cell) && at_most_one(others) ? ~x(cell, lowest(others) + 1) : never;
  };
  cnf.rule("at most k cells of a line have the k lowest values, or the k highest");
  const int largest =
      std::min(n - 2, n < shortest_line_with_all_intervals ? 2 : largest_hall_interval);
  std::vector<Lit> group(n);
  for (int unit = 0; unit < units.count(); ++unit)
    for (int k = 2; k <= largest; ++k)
      for (const bool lowest_values : {true, false}) {
        for (int i = 0; i < n; ++i) group[i] = is_within(units.cell(unit, i), k, lowest_values);
        sat::at_most_if_short(cnf, k, group, most_clauses_per_interval);
      }
}

}  // namespace

void add_implied_clauses(const grid::Model& puzzle, const CellVariables& x, const BoundVariables& y,
                         Formula& cnf) {
  add_peaks(puzzle, y, cnf);
  add_hall_intervals(puzzle, x, y, cnf);
}

}  // namespace puzzlesat::encoder
