#pragma once

#include <array>
#include <cstdint>

#include "base/bits.hpp"
#include "native/grid/lookahead/prober.hpp"

// Vectors are passed only between functions that are inlined, so their ABI does not matter.
#pragma GCC diagnostic ignored "-Wpsabi"
#define INLINED [[gnu::always_inline]] inline
#define INLINED_LAMBDA __attribute__((always_inline))

// Operations on the prober's sets of lanes.
namespace puzzlesat::native::lookahead {

constexpr std::uint64_t even_lanes = 0x5555'5555'5555'5555;

// In each of the four words, the union of them all.
INLINED Lanes folded(const Lanes& set) {
  const Lanes halves = set | __builtin_shufflevector(set, set, 2, 3, 0, 1);
  return halves | __builtin_shufflevector(halves, halves, 1, 0, 3, 2);
}
INLINED bool is_any(const Lanes& set) { return folded(set)[0] != 0; }
INLINED bool has_lane(const Lanes& set, int lane) { return has(set[lane / 64], lane % 64); }
INLINED void add_lane(Lanes& set, int lane) { set[lane / 64] |= bit(lane % 64); }
INLINED int count_lanes(const Lanes& set) {
  return size_of(set[0]) + size_of(set[1]) + size_of(set[2]) + size_of(set[3]);
}
// The first lane of each pair that is in the set with both.
INLINED Lanes whole_pairs(const Lanes& set) { return set & set >> 1 & even_lanes; }

template <class Visit>
INLINED void for_each_lane(const Lanes& set, Visit visit) {
  for (int word = 0; word < 4; ++word)
    for (const int place : Members(set[word])) visit(64 * word + place);
}

// A square of bits, with a row for each lane.
using LaneMatrix = std::array<Truth, lanes>;

// Among eight rows that are `stride` apart, transposes the blocks of stride × stride bits.
template <int stride>
INLINED void transpose_eight(Truth* rows) {
  std::array<Truth, 8> held;
  for (int at = 0; at < 8; ++at) held[at] = rows[at * stride];
#pragma GCC unroll 3
  for (int distance = 1; distance < 8; distance *= 2) {
    const int width = distance * stride;
    const std::uint64_t left_blocks = ~std::uint64_t{0} / (bit(width) + 1);
#pragma GCC unroll 8
    for (int upper = 0; upper < 8; ++upper) {
      if ((upper & distance) != 0) continue;
      const Lanes swapped = (held[upper].in >> width ^ held[upper + distance].in) & left_blocks;
      held[upper].in ^= swapped << width;
      held[upper + distance].in ^= swapped;
    }
  }
  for (int at = 0; at < 8; ++at) rows[at * stride] = held[at];
}

// It transposes bits within bytes, bytes within words, and then words.
INLINED void transpose(LaneMatrix& rows) {
  for (int first = 0; first < lanes; first += 8) transpose_eight<1>(&rows[first]);
  for (int block = 0; block < lanes; block += 64)
    for (int first = block; first < block + 8; ++first) transpose_eight<8>(&rows[first]);
  for (int first = 0; first < 64; ++first) {
    const auto row = [&](int word) INLINED_LAMBDA -> Lanes& { return rows[first + 64 * word].in; };
    const Lanes upper_evens = __builtin_shufflevector(row(0), row(1), 0, 4, 2, 6);
    const Lanes upper_odds = __builtin_shufflevector(row(0), row(1), 1, 5, 3, 7);
    const Lanes lower_evens = __builtin_shufflevector(row(2), row(3), 0, 4, 2, 6);
    const Lanes lower_odds = __builtin_shufflevector(row(2), row(3), 1, 5, 3, 7);
    row(0) = __builtin_shufflevector(upper_evens, lower_evens, 0, 1, 4, 5);
    row(1) = __builtin_shufflevector(upper_odds, lower_odds, 0, 1, 4, 5);
    row(2) = __builtin_shufflevector(upper_evens, lower_evens, 2, 3, 6, 7);
    row(3) = __builtin_shufflevector(upper_odds, lower_odds, 2, 3, 6, 7);
  }
}

}  // namespace puzzlesat::native::lookahead
