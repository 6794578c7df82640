#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>

// Sets of numbers, one bit each: from 0 to 63 in a Mask, and from 0 to 127 in a WideMask.
namespace puzzlesat {

using Mask = std::uint64_t;
__extension__ using WideMask = unsigned __int128;

template <class Set>
constexpr int capacity_of = 8 * sizeof(Set);

// The kind of set that holds a value of any narrower type.
template <class Bits>
using SetOf = std::conditional_t<(sizeof(Bits) > sizeof(Mask)), WideMask, Mask>;

template <class Set = Mask>
constexpr Set bit(int index) {
  return Set{1} << index;
}

template <class Set = Mask>
constexpr Set first_bits(int count) {
  return count >= capacity_of<Set> ? ~Set{0} : bit<Set>(count) - 1;
}

template <class Bits>
constexpr bool has(Bits set, int index) {
  return (static_cast<SetOf<Bits>>(set) >> index & 1) != 0;
}

template <class Bits>
constexpr bool at_most_one(Bits set) {
  return (set & (set - 1)) == 0;
}

// The members from 64 up, less 64.
template <class Bits>
constexpr Mask upper_half(Bits set) {
  return static_cast<Mask>(static_cast<WideMask>(set) >> 64);
}

template <class Bits>
constexpr int size_of(Bits set) {
  return std::popcount(static_cast<Mask>(set)) + std::popcount(upper_half(set));
}

template <class Bits>
constexpr int lowest(Bits set) {
  const bool is_high = static_cast<Mask>(set) == 0 && upper_half(set) != 0;
  return is_high ? 64 + std::countr_zero(upper_half(set))
                 : std::countr_zero(static_cast<Mask>(set));
}

template <class Bits>
constexpr int highest(Bits set) {
  return upper_half(set) != 0 ? 127 - std::countl_zero(upper_half(set))
                              : 63 - std::countl_zero(static_cast<Mask>(set));
}

// Everything above the least member, or below the greatest; nothing for the empty set.
template <class Bits>
constexpr SetOf<Bits> above_lowest(Bits set) {
  return set ^ (SetOf<Bits>{0} - set);
}

template <class Bits>
constexpr SetOf<Bits> below_highest(Bits set) {
  return set == 0 ? 0 : bit<SetOf<Bits>>(highest(set)) - 1;
}

// Calls action(set) with a set of the narrowest type that has room for that many members.
template <class Action>
auto with_sets_for(int members, Action action) {
  return members <= capacity_of<Mask> ? action(Mask{}) : action(WideMask{});
}

// The members of a set in rising order: for (int index : Members(set)).
template <class Set>
class Members {
 public:
  explicit constexpr Members(Set set) : set_(set) {}
  constexpr Members begin() const { return *this; }
  static constexpr Members end() { return Members(0); }
  constexpr int size() const { return size_of(set_); }
  constexpr int operator*() const { return lowest(set_); }
  constexpr void operator++() { set_ &= set_ - 1; }
  constexpr bool operator==(const Members&) const = default;

 private:
  Set set_;
};

template <class Bits>
Members(Bits) -> Members<SetOf<Bits>>;

}  // namespace puzzlesat
