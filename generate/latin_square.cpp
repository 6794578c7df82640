// The chain of Jacobson and Matthews (1996). A Latin square is a cube of zeros with a single 1 in
// every line. A move adds and subtracts 1 round the corners of a box, which keeps the sums of the
// lines and may leave one -1, for the next move to start from. Shuffling rows, columns and values
// would reach only a sliver of all squares.
#include "generate/latin_square.hpp"

#include <array>
#include <optional>

namespace puzzlesat::generate {
namespace {

using Corner = std::array<int, 3>;  // Row, column and value.

class Cube {
 public:
  Cube(int n, Random& random) : n_(n), random_(random), entries_(n * n * n) {
    // At order 2 the chain only alternates, so its start must be random.
    const std::vector<int> values = random.permutation(n);
    for (int row = 0; row < n; ++row)
      for (int column = 0; column < n; ++column) at({row, column, values[(row + column) % n]}) = 1;
  }

  // Moves until the cube is a proper square again.
  void step(Budget& budget) {
    Corner corner{};
    do corner = {random_.below(n_), random_.below(n_), random_.below(n_)};
    while (at(corner) != 0);
    do {
      budget.spend(n_);
      const Corner opposite{one_in_line(corner, 0), one_in_line(corner, 1), one_in_line(corner, 2)};
      for (int mix = 0; mix < 8; ++mix) {
        const auto coordinate = [&](int axis) {
          return (mix >> axis & 1) != 0 ? opposite[axis] : corner[axis];
        };
        at({coordinate(0), coordinate(1), coordinate(2)}) +=
            std::popcount(static_cast<unsigned>(mix)) % 2 == 0 ? 1 : -1;
      }
      corner = opposite;
    } while (at(corner) < 0);
  }

  std::vector<int> square() {
    std::vector<int> values(n_ * n_);
    for (int cell = 0; cell < n_ * n_; ++cell)
      values[cell] = one_in_line({cell / n_, cell % n_, 0}, 2) + 1;
    return values;
  }

 private:
  std::int8_t& at(Corner corner) { return entries_[(corner[0] * n_ + corner[1]) * n_ + corner[2]]; }

  // A line through a -1 has two ones, and either is taken.
  int one_in_line(Corner corner, int axis) {
    int to_skip = at(corner) < 0 ? random_.below(2) : 0;
    for (corner[axis] = 0;; ++corner[axis]) {
      if (at(corner) != 1) continue;
      if (to_skip == 0) return corner[axis];
      --to_skip;
    }
  }

  int n_;
  Random& random_;
  std::vector<std::int8_t> entries_;
};

}  // namespace

// Only proper squares count as steps: stopping at the first one after some number of moves would
// be biased. A step takes about n moves, so this makes some 10n³.
std::vector<int> random_latin_square(int order, Random& random, Budget& budget) {
  Cube cube(order, random);
  for (int step = 0; order > 1 && step < 10 * order * order; ++step) cube.step(budget);
  return cube.square();
}

}  // namespace puzzlesat::generate
