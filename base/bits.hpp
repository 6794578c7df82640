#pragma once

#include <bit>
#include <cstdint>

// Sets of numbers from 0 to 63, one bit each.
namespace puzzlesat {

using Mask = std::uint64_t;

constexpr Mask bit(int index) { return Mask{1} << index; }
constexpr Mask first_bits(int count) { return count >= 64 ? ~Mask{0} : bit(count) - 1; }
constexpr bool has(Mask set, int index) { return (set >> index & 1) != 0; }
constexpr bool at_most_one(Mask set) { return (set & (set - 1)) == 0; }
constexpr int lowest(Mask set) { return std::countr_zero(set); }
constexpr int highest(Mask set) { return 63 - std::countl_zero(set); }

// Everything above the least member, or below the greatest; nothing for the empty set.
constexpr Mask above_lowest(Mask set) { return set ^ (0 - set); }
constexpr Mask below_highest(Mask set) { return set == 0 ? 0 : bit(highest(set)) - 1; }

// The members of a set in rising order: for (int index : Members(set)).
class Members {
 public:
  explicit constexpr Members(Mask set) : set_(set) {}
  constexpr Members begin() const { return *this; }
  static constexpr Members end() { return Members(0); }
  constexpr int operator*() const { return lowest(set_); }
  constexpr void operator++() { set_ &= set_ - 1; }
  constexpr bool operator==(const Members&) const = default;

 private:
  Mask set_;
};

}  // namespace puzzlesat
