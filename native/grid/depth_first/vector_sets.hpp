// It has no include guard, since a kernel includes it once for each target, after two_blocks.hpp.
HWY_BEFORE_NAMESPACE();
namespace puzzlesat::native::HWY_NAMESPACE {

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
};

}  // namespace puzzlesat::native::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
