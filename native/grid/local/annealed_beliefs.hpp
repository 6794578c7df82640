#pragma once

#include <bit>
#include <vector>

#include "base/random.hpp"
#include "puzzles/grid/model.hpp"

// Eight annealings run side by side, one in each lane of a vector. No vector may go in or out of a
// function by value, as a caller without AVX would look for it in another place.
namespace puzzlesat::native::annealing {

constexpr int lanes = 8;
using Floats = float __attribute__((vector_size(lanes * sizeof(float))));

// Vectors stand in structs, since a std::vector would not keep their alignment otherwise.
struct alignas(sizeof(Floats)) Weight {
  Floats value;
};

inline void spread(Floats& vector, int lane) { vector = Floats{} + vector[lane]; }

// The bits of a float are nearly its logarithm, shifted and scaled. That comes within a tenth of
// std::pow at a fraction of the cost.
[[gnu::always_inline]] inline void raise_to(Floats& base, const Floats& exponent) {
  using Ints = int __attribute__((vector_size(sizeof(Floats))));
  constexpr int one = std::bit_cast<int>(1.0F);
  const Ints logarithm = __builtin_bit_cast(Ints, base) - one;
  const Floats scaled = exponent * __builtin_convertvector(logarithm, Floats);
  base = __builtin_bit_cast(Floats, __builtin_convertvector(scaled, Ints) + one);
}

// A first share, from nothing up to twice the even one, by a random byte for each lane.
inline void draw_share(Floats& share, int candidates, Random& random) {
  const std::uint64_t bytes = random.next();
  for (int lane = 0; lane < lanes; ++lane)
    share[lane] = static_cast<float>(1 + (bytes >> 8 * lane & 255));
  share /= static_cast<float>(128 * candidates);
}

struct alignas(sizeof(Floats)) Climate {
  static constexpr int noise_period = 512;

  Floats reinforcement;
  // What a broken rule weighs, against 1 for a kept one.
  Floats softness;
  Floats relation_softness;
  // Factors for the candidates of a cell, from a random start below the period on.
  const Weight* noise;
};

// Belief propagation on the open cells of a grid, as the annealer drives it.
class AnnealedBeliefs {
 public:
  struct Cell {
    int number;
    int first;  // Of its candidates, which stand by rising value.
    int count;
  };

  virtual ~AnnealedBeliefs() = default;

  virtual void melt(Random& random) = 0;
  // All lanes get the beliefs of this one.
  virtual void copy_from(int lane) = 0;

  // A sweep updates each group of cells once. `agreement` gets the sum of their squared shares.
  virtual int group_count() const = 0;
  virtual void begin_sweep(Random& random) = 0;
  virtual void update(int group, const Climate& climate, Random& random, Weight& agreement) = 0;
  virtual std::int64_t work_per_sweep() const = 0;

  virtual const Floats& share(int candidate) const = 0;

  std::vector<Cell> cells;
  std::vector<std::uint8_t> values;  // For each candidate.
};

}  // namespace puzzlesat::native::annealing
