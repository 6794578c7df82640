#pragma once

#include <hwy/highway.h>

#include <array>
#include <cstdint>

#include "native/futoshiki/tuning.hpp"

// Only for the AVX2 pass of the kernels that include it.
HWY_BEFORE_NAMESPACE();
namespace puzzlesat::native::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Arithmetic on vectors that have a set of values in each lane.
template <class Lane>
struct VectorSets {
  static constexpr int lanes = 32 / sizeof(Lane);
  using Tag = hn::FixedTag<Lane, lanes>;
  using Vector = hn::Vec<Tag>;
  static constexpr Tag tag{};

  static HWY_INLINE Vector zero() { return hn::Zero(tag); }
  static HWY_INLINE Vector all(std::uint64_t value) {
    return hn::Set(tag, static_cast<Lane>(value));
  }
  static HWY_INLINE bool is_zero(Vector v) { return hn::AllTrue(tag, v == zero()); }
  static HWY_INLINE Vector where_zero(Vector v) { return hn::VecFromMask(tag, v == zero()); }
  static HWY_INLINE Vector where_single(Vector v) { return where_zero(v & (v - all(1))); }
  static HWY_INLINE Vector up_to_lowest(Vector v) { return v ^ (v - all(1)); }
  static HWY_INLINE Vector from_lowest(Vector v) { return v | (zero() - v); }

  // The values that some cells have once or more, twice or more, and as a cell's only one.
  using Tally = std::array<Vector, 3>;
  enum { once, twice, taken };

  // What the singles leave of a domain. A cell that is the only place for two values gets none.
  static HWY_INLINE Vector after_singles(Vector domain, Vector twice_in_both, Vector taken_in_one) {
    const Vector only_here = hn::AndNot(twice_in_both, domain);
    const Vector not_taken = hn::AndNot(taken_in_one, domain) | (domain & where_single(domain));
    return (not_taken & where_zero(only_here)) | (only_here & where_single(only_here));
  }

  // A number for each bit of each lane: vector d has binary digit d of all of them.
  template <std::size_t digits>
  using Counts = std::array<Vector, digits>;

  template <std::size_t digits>
  static HWY_INLINE Counts<digits + 1> add(const Counts<digits>& a, const Counts<digits>& b) {
    Counts<digits + 1> sum;
    Vector carry = zero();
    for (std::size_t digit = 0; digit < digits; ++digit) {
      const Vector either = a[digit] ^ b[digit];
      sum[digit] = either ^ carry;
      carry = (a[digit] & b[digit]) | (either & carry);
    }
    sum[digits] = carry;
    return sum;
  }

  // The headroom of an interval of values is 15 less its size. Adding the number of cells within it
  // gives 15 if it is just full, and a carry if it has too many. Returns the full ones.
  static HWY_INLINE Vector full_intervals(const Counts<4>& cells, const Counts<4>& headroom,
                                          Vector& overfull) {
    const Counts<5> sum = add<4>(cells, headroom);
    overfull |= sum[4];
    return sum[0] & sum[1] & sum[2] & sum[3];
  }

  // The values that have at most three places in a line, and those with at most two.
  using Scarce = std::array<Vector, 2>;

  template <std::size_t digits>
  static HWY_INLINE Scarce scarce_values(const Counts<digits>& places) {
    Vector four_or_more = zero();
    for (std::size_t digit = 2; digit < digits; ++digit) four_or_more |= places[digit];
    return {hn::Not(four_or_more), hn::Not(four_or_more | (places[0] & places[1]))};
  }

  // The points that a line gives to the value in each lane; see Reach.
  static HWY_INLINE Vector points_for(Vector value, const Scarce& scarce) {
    return hn::AndNot(where_zero(value & scarce[0]), all(Reach::for_three_places)) +
           hn::AndNot(where_zero(value & scarce[1]), all(Reach::more_for_two_places));
  }

  // Of the least and the greatest value of each cell, the one with more points.
  struct ValueToTry {
    Vector value;
    Vector points;
  };
  static HWY_INLINE ValueToTry value_to_try(Vector least, Vector greatest, const Scarce& in_row,
                                            const Scarce& in_column) {
    const Vector for_least = points_for(least, in_row) + points_for(least, in_column);
    const Vector for_greatest = points_for(greatest, in_row) + points_for(greatest, in_column);
    const Vector points = hn::Max(for_least, for_greatest);
    return {hn::IfThenElse(points == for_least, least, greatest), points};
  }

  // The points for a sign, where there is one. It is live while the spans of its two cells meet.
  static HWY_INLINE Vector points_for_sign(Vector has_sign, Vector span, Vector other_span) {
    return hn::AndNot(where_zero(has_sign & span & other_span), all(Reach::for_a_live_sign));
  }

  // For 16-bit lanes. A reach is at most 16 × 9 × 7, which is ten bits. Only a cell with one value
  // or none gets 0.
  static HWY_INLINE Vector score(Vector weight, Vector share, Vector reach) {
    const Vector by_dom_wdeg = hn::MulHigh(weight, hn::ShiftLeft<8>(share));
    return hn::MulHigh(by_dom_wdeg, hn::ShiftLeft<6>(reach)) + hn::Min(share, all(1));
  }
};

}  // namespace puzzlesat::native::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
