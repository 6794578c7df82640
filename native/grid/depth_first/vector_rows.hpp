// Arithmetic on a grid of 16-bit sets that has one vector for each row. Columns are summed up
// across vectors, which is easy. Rows are summed up within vectors, all at once, by a tree: each
// level halves the lanes that a row is spread over, and in the end lane r has the sum of row r.
//
// It has no include guard, since a kernel includes it once for each target, after two_blocks.hpp.
HWY_BEFORE_NAMESPACE();
namespace puzzlesat::native::HWY_NAMESPACE {

template <int rows>
struct VectorRows : VectorSets<std::uint16_t> {
  using Rows = std::array<Vector, rows>;

  // A vector in memory, from where a single lane is cheap to spread over all.
  struct Spilled {
    HWY_INLINE explicit Spilled(Vector v) { hn::Store(v, tag, values.data()); }
    HWY_INLINE Vector operator[](int lane) const { return hn::Set(tag, values[lane]); }
    alignas(32) std::array<std::uint16_t, lanes> values;
  };

  // For sets within the first `width` bits.
  template <int width>
  static HWY_INLINE Vector up_to_highest(Vector v) {
    v |= hn::ShiftRight<1>(v);
    v |= hn::ShiftRight<2>(v);
    v |= hn::ShiftRight<4>(v);
    if constexpr (width > 8) v |= hn::ShiftRight<8>(v);
    return v;
  }
  static HWY_INLINE Vector below_highest(Vector v) {
    return up_to_highest<rows - 1>(hn::ShiftRight<1>(v));
  }

  // The lanes rotated by one.
  static HWY_INLINE Vector from_left(Vector v) {
    return hn::CombineShiftRightBytes<14>(tag, v, hn::SwapAdjacentBlocks(v));
  }
  static HWY_INLINE Vector from_right(Vector v) {
    return hn::CombineShiftRightBytes<2>(tag, hn::SwapAdjacentBlocks(v), v);
  }

  template <bool within_rows, int first = 0, int count = lanes>
  static HWY_INLINE Tally tally(const Rows& domains, const Rows& singles) {
    if constexpr (first >= rows) {
      return {zero(), zero(), zero()};
    } else if constexpr (count == 1) {
      return {domains[first], zero(), singles[first]};
    } else {
      Tally a = tally<within_rows, first, count / 2>(domains, singles);
      Tally b = tally<within_rows, first + count / 2, count / 2>(domains, singles);
      if constexpr (within_rows) interleave<count / 2>(a, b);
      const Vector twice_before = count == 2 ? zero() : a[twice] | b[twice];
      return {a[once] | b[once], twice_before | (a[once] & b[once]), a[taken] | b[taken]};
    }
  }

  // How many cells of each line have each bit.
  template <bool within_rows, int first = 0, unsigned count = lanes>
  static HWY_INLINE Counts<std::bit_width(count)> count_bits(const Rows& sets) {
    if constexpr (first >= rows) {
      Counts<std::bit_width(count)> none;
      for (Vector& digit : none) digit = zero();
      return none;
    } else if constexpr (count == 1) {
      return {sets[first]};
    } else {
      auto a = count_bits<within_rows, first, count / 2>(sets);
      auto b = count_bits<within_rows, first + count / 2, count / 2>(sets);
      if constexpr (within_rows) interleave<count / 2>(a, b);
      return add(a, b);
    }
  }

 private:
  // Sets groups of `width` lanes side by side: those of the lower halves in a, of the upper in b.
  template <int width, std::size_t size>
  static HWY_INLINE void interleave(std::array<Vector, size>& a, std::array<Vector, size>& b) {
    for (std::size_t at = 0; at < size; ++at) {
      const Vector x = a[at];
      const Vector y = b[at];
      if constexpr (width == 8) {
        a[at] = hn::ConcatLowerLower(tag, y, x);
        b[at] = hn::ConcatUpperUpper(tag, y, x);
      } else {
        const hn::Repartition<hwy::UnsignedFromSize<2 * width>, Tag> wide;
        a[at] =
            hn::BitCast(tag, hn::InterleaveLower(wide, hn::BitCast(wide, x), hn::BitCast(wide, y)));
        b[at] =
            hn::BitCast(tag, hn::InterleaveUpper(wide, hn::BitCast(wide, x), hn::BitCast(wide, y)));
      }
    }
  }
};

}  // namespace puzzlesat::native::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
