// The rules of Futoshiki, for a search node in each 16-bit lane. A vector is the domain of one cell
// in all those nodes, with bit 0 for the value 1:
//
//                 node 0   node 1   node 2
//   vector 0   |   0110  |  0010  |  0100  | ...      row 1, column 1
//   vector 1   |   1100  |  1100  |  1000  | ...      row 1, column 2
//
// So the code reads as it would for one node. It has no branch, and no lane looks at another.
//
// It has no include guard, since a kernel includes it once for each target, after lane_set.hpp.
HWY_BEFORE_NAMESPACE();
namespace puzzlesat::native::HWY_NAMESPACE::lanes {

using Tag = hn::ScalableTag<std::uint16_t>;
using Vector = hn::Vec<Tag>;
constexpr Tag tag;
constexpr int group_width = hn::MaxLanes(tag);

constexpr int most_cells = largest_lane_order * largest_lane_order;
using ByCell = std::array<Vector, most_cells>;
using ByLine = std::array<Vector, 2 * largest_lane_order>;  // The rows, and then the columns.

HWY_INLINE Vector zero() { return hn::Zero(tag); }
HWY_INLINE Vector all(std::uint64_t bits) { return hn::Set(tag, static_cast<std::uint16_t>(bits)); }
HWY_INLINE hn::Mask<Tag> are_apart(Vector a, Vector b) { return (a & b) == zero(); }
HWY_INLINE Vector from_lowest(Vector v) { return v | (zero() - v); }
HWY_INLINE Vector above_lowest(Vector v) { return v ^ (zero() - v); }

// For sets within the first 9 bits, or if `is_long` within 16.
template <bool is_long>
HWY_INLINE Vector up_to_highest(Vector v) {
  v = v | hn::ShiftRight<1>(v) | hn::ShiftRight<2>(v);
  v = v | hn::ShiftRight<3>(v) | hn::ShiftRight<6>(v);
  return is_long ? v | hn::ShiftRight<9>(v) : v;
}
template <bool is_long>
HWY_INLINE Vector below_highest(Vector v) {
  return up_to_highest<is_long>(hn::ShiftRight<1>(v));
}

// As many nodes as a vector has lanes. `is_long` is for the orders above 10.
template <bool is_long>
class LaneGroup {
 public:
  struct Result {
    LaneSet failed;
    LaneSet changed;  // A lane that has not is at rest, and keeps all signs.
  };

  // After the domains comes the cell that was last branched on.
  HWY_INLINE std::uint16_t* lanes_of(int cell) {
    return reinterpret_cast<std::uint16_t*>(&domains_[cell]);
  }
  HWY_INLINE const Vector* domains() const { return domains_.data(); }

  // The nodes in which a line has lost a value, as of the last step.
  HWY_INLINE LaneSet failed_in(int line) const { return nonzero_lanes(tag, missing_[line]); }

  // No sign may come before one that leads up to it.
  HWY_INLINE void start(int n, std::span<const grid::Sign> signs) {
    n_ = n;
    signs_ = signs;
    for (int cell = 0; cell <= n * n; ++cell) domains_[cell] = zero();
  }

  // A few rounds of inference, or if it need not be thorough just one.
  HWY_NOINLINE Result step(bool is_thorough) {
    Watch unused;
    for (int round = 0; round < (is_thorough ? 2 : 1); ++round) run_round<false>(unused);
    if (is_thorough) apply_hall_intervals();
    Watch watch{zero(), zero(), all(1)};
    run_round<true>(watch);
    return {nonzero_lanes(tag, watch.missing | (watch.least ^ all(1))),
            nonzero_lanes(tag, watch.removed)};
  }

 private:
  struct Watch {
    Vector removed;
    Vector missing;  // The values that some line has no place for.
    Vector least;    // It is 0 if a domain is empty, and otherwise 1.
  };

  // How many cells of a line have each bit, modulo 16: vector d has binary digit d of them all.
  using Counts = std::array<Vector, 4>;

  template <bool watches>
  HWY_INLINE void run_round(Watch& watch) {
    apply_signs();
    for (int row = 0; row < n_; ++row) apply_singles<watches>(row, &domains_[row * n_], 1, watch);
    for (int column = 0; column < n_; ++column)
      apply_singles<watches>(n_ + column, &domains_[column], n_, watch);
  }

  // In their order, one pass up and one down leave the signs nothing more to remove.
  HWY_INLINE void apply_signs() {
    const std::span<const grid::Sign> signs = signs_;
    for (const auto [smaller, greater] : signs)
      domains_[greater] &= above_lowest(domains_[smaller]);
    for (auto sign = signs.rbegin(); sign != signs.rend(); ++sign)
      domains_[sign->smaller] &= below_highest<is_long>(domains_[sign->greater]);
  }

  // Naked and hidden singles.
  template <bool watches>
  HWY_INLINE void apply_singles(int line, Vector* cells, std::ptrdiff_t stride, Watch& watch) {
    const int n = n_;
    std::array<Vector, largest_lane_order> singles;
    Vector once = zero();
    Vector twice = zero();
    Vector taken = zero();
    for (int at = 0; at < n; ++at) {
      const Vector values = cells[at * stride];
      singles[at] = hn::IfThenElseZero(are_apart(values, values - all(1)), values);
      taken |= singles[at];
      twice |= once & values;
      once |= values;
    }
    for (int at = 0; at < n; ++at) {
      const Vector values = cells[at * stride];
      const Vector only_here = hn::AndNot(twice, values);
      const Vector left =
          hn::IfThenElse(only_here == zero(), singles[at] | hn::AndNot(taken, values), only_here);
      cells[at * stride] = left;
      if constexpr (!watches) continue;
      watch.removed |= values ^ left;
      watch.least = hn::Min(watch.least, left);
    }
    if constexpr (!watches) return;
    missing_[line] = once ^ all(first_bits(n));
    watch.missing |= missing_[line];
  }

  // The bits for which a count comes to 0 when the sets of a line are added to `start`.
  HWY_INLINE Vector counted_out(Counts counts, const Vector* sets, std::ptrdiff_t stride) const {
    const auto add = [&](Vector a, Vector b) HWY_ATTR {
      Vector carry = (a & b) | (counts[0] & (a ^ b));
      counts[0] ^= a ^ b;
      for (int digit = 1; digit < 4; ++digit) {
        counts[digit] ^= carry;
        carry = hn::AndNot(counts[digit], carry);
      }
    };
    const int n = n_;
    for (int at = 1; at < n; at += 2) add(sets[(at - 1) * stride], sets[at * stride]);
    if (n % 2 != 0) add(sets[(n - 1) * stride], zero());
    return hn::AndNot(counts[0] | counts[1] | counts[2] | counts[3], all(first_bits(n - 1)));
  }

  // For each bit v, the negative of needed(v).
  template <class Needed>
  HWY_INLINE Counts shortfall(Needed needed) const {
    Counts counts;
    for (int digit = 0; digit < 4; ++digit) {
      unsigned bits = 0;
      for (int v = 0; v < n_; ++v) bits |= ((16 - needed(v)) >> digit & 1) << v;
      counts[digit] = all(bits);
    }
    return counts;
  }

  // If just as many cells of a line can go above v as there are values above v, they all must. The
  // same holds for the values up to v. Too few such cells need no test: a value then loses its last
  // place, or the search finds out a little later.
  HWY_INLINE void apply_hall_intervals() {
    const int n = n_;
    const Counts above_needed = shortfall([n](int v) { return n - 1 - v; });
    const Counts below_needed = shortfall([](int v) { return v + 1; });
    ByCell can_exceed;
    ByCell can_stay_within;
    for (int cell = 0; cell < n * n; ++cell) {
      can_exceed[cell] = below_highest<is_long>(domains_[cell]);
      can_stay_within[cell] = from_lowest(domains_[cell]);
    }
    ByLine must_exceed;
    ByLine must_stay_within;
    for (int at = 0; at < n; ++at) {
      must_exceed[at] = counted_out(above_needed, &can_exceed[at * n], 1);
      must_exceed[n + at] = counted_out(above_needed, &can_exceed[at], n);
      must_stay_within[at] = counted_out(below_needed, &can_stay_within[at * n], 1);
      must_stay_within[n + at] = counted_out(below_needed, &can_stay_within[at], n);
    }
    for (int row = 0, cell = 0; row < n; ++row)
      for (int column = n; column < 2 * n; ++column, ++cell) {
        const Vector floors = (must_exceed[row] | must_exceed[column]) & can_exceed[cell];
        const Vector ceilings =
            (must_stay_within[row] | must_stay_within[column]) & can_stay_within[cell];
        domains_[cell] =
            hn::AndNot(up_to_highest<is_long>(floors) | above_lowest(ceilings), domains_[cell]);
      }
  }

  std::array<Vector, most_cells + 1> domains_;
  ByLine missing_;
  int n_;
  std::span<const grid::Sign> signs_;
};

}  // namespace puzzlesat::native::HWY_NAMESPACE::lanes
HWY_AFTER_NAMESPACE();
