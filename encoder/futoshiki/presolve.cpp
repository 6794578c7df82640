#include "encoder/futoshiki/presolve.hpp"

namespace puzzlesat::encoder {

std::vector<WideMask> open_values(const futoshiki::Futoshiki& puzzle) {
  const int n = puzzle.order;
  std::vector<WideMask> open(n * n);
  for (int cell = 0; cell < n * n; ++cell)
    open[cell] =
        puzzle.givens[cell] == 0 ? first_bits<WideMask>(n) : bit<WideMask>(puzzle.givens[cell] - 1);

  bool changed = true;
  const auto keep = [&](int cell, WideMask values) {
    changed = changed || (open[cell] & ~values) != 0;
    open[cell] &= values;
  };
  std::vector<bool> settled(n * n);
  while (changed) {
    changed = false;
    // a < b: b is above a's least value, and a below b's greatest.
    for (const auto [a, b] : puzzle.signs) {
      keep(b, above_lowest(open[a]));
      keep(a, below_highest(open[b]));
    }
    // A value with one place left in a line goes there.
    for (int line = 0; line < 2 * n; ++line) {
      const auto cell_at = [&](int i) { return line < n ? line * n + i : i * n + line - n; };
      WideMask once = 0;
      WideMask twice = 0;
      for (int i = 0; i < n; ++i) {
        twice |= once & open[cell_at(i)];
        once |= open[cell_at(i)];
      }
      for (int i = 0; i < n; ++i)
        if ((open[cell_at(i)] & ~twice) != 0) keep(cell_at(i), ~twice);
      // Hall intervals: k cells confined to the k lowest values, or the k highest, leave none of
      // them to the others.
      for (int k = 2; k < std::min(n - 1, largest_hall_interval); ++k)
        for (const WideMask interval :
             {first_bits<WideMask>(k), first_bits<WideMask>(k) << (n - k)}) {
          int confined = 0;
          for (int i = 0; i < n; ++i) confined += (open[cell_at(i)] & ~interval) == 0 ? 1 : 0;
          for (int i = 0; i < n && confined >= k; ++i)
            if ((open[cell_at(i)] & ~interval) != 0) keep(cell_at(i), ~interval);
        }
    }
    // A cell with one value left takes it from its row and column.
    for (int cell = 0; cell < n * n; ++cell) {
      if (settled[cell] || !at_most_one(open[cell])) continue;
      settled[cell] = true;
      for (int i = 0; i < n; ++i)
        for (const int other : {cell / n * n + i, i * n + cell % n})
          if (other != cell) keep(other, ~open[cell]);
    }
  }
  return open;
}

}  // namespace puzzlesat::encoder
