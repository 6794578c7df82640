#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "base/vectors.hpp"

namespace puzzlesat {

// The output function of SplitMix64: spreads any change over all 64 bits.
constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
  x = (x ^ x >> 27) * 0x94D049BB133111EB;
  return x ^ x >> 31;
}

// SplitMix64. The standard library's distributions differ between platforms, and a seed must give
// the same puzzle everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15); }

  // From 0 to bound - 1, with a bias below 2^-32.
  int below(std::int64_t bound) { return static_cast<int>(next() % bound); }
  int between(int least, int most) { return least + below(most - least + 1); }
  bool chance(double probability) {
    return static_cast<double>(next() >> 11) * 0x1p-53 < probability;
  }

  template <class T>
  const T& pick(const std::vector<T>& items) {
    return items[below(items.size())];
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t left = items.size(); left > 1; --left)
      std::swap(items[left - 1], items[below(left)]);
  }

  // The numbers below `count`, in random order.
  std::vector<int> permutation(std::size_t count) {
    std::vector<int> numbers = numbers_below(count);
    shuffle(numbers);
    return numbers;
  }

 private:
  std::uint64_t state_;
};

}  // namespace puzzlesat
