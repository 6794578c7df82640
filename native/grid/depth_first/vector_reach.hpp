// It has no include guard, since a kernel includes it once for each target, after two_blocks.hpp.
HWY_BEFORE_NAMESPACE();
namespace puzzlesat::native::HWY_NAMESPACE {

// The parts of MaskKernel::choose(), for a cell in each lane; see GridTuning::Reach.
template <class Lane>
struct VectorReach {
  using V = VectorSets<Lane>;
  using Vector = typename V::Vector;

  // The values that have at most three places in a line, and those with at most two.
  using Scarce = std::array<Vector, 2>;

  template <std::size_t digits>
  static HWY_INLINE Scarce scarce_values(const std::array<Vector, digits>& places) {
    Vector four_or_more = V::zero();
    for (std::size_t digit = 2; digit < digits; ++digit) four_or_more |= places[digit];
    return {hn::Not(four_or_more), hn::Not(four_or_more | (places[0] & places[1]))};
  }

  // The points that a line gives to the value in each lane.
  static HWY_INLINE Vector points_for(Vector value, const Scarce& scarce) {
    return hn::AndNot(V::where_zero(value & scarce[0]), V::all(Reach::for_three_places)) +
           hn::AndNot(V::where_zero(value & scarce[1]), V::all(Reach::more_for_two_places));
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
    return hn::AndNot(V::where_zero(has_sign & span & other_span), V::all(Reach::per_live_sign));
  }

  // For 16-bit lanes. A reach is at most 16 × 9 × 7, which is ten bits. Only a cell with one value
  // or none gets 0.
  static HWY_INLINE Vector score(Vector weight, Vector share, Vector reach) {
    const Vector by_dom_wdeg = hn::MulHigh(weight, hn::ShiftLeft<8>(share));
    return hn::MulHigh(by_dom_wdeg, hn::ShiftLeft<6>(reach)) + hn::Min(share, V::all(1));
  }
};

}  // namespace puzzlesat::native::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
