// The rules of Sudoku for one value, in each lane by itself. A band is three rows, and so three
// boxes. One word has the cells of a band that can still take the value:
//
//            box 0      box 1      box 2     guard
//   row 0    0  1  2    3  4  5    6  7  8     9
//   row 1   10 11 12   13 14 15   16 17 18    19
//   row 2   20 21 22   23 24 25   26 27 28    29
//
// The three cells where a row meets a box are a triad. A value is once in each row and each box of
// a band, so its three triads pair the rows off with the boxes. A triad that is in no such pairing
// can go. The same holds for the columns and the boxes of a stack, and those two rules find all
// hidden singles and all locked candidates.
//
// It has no include guard, since a kernel includes it once for each target, after lane_set.hpp.
HWY_BEFORE_NAMESPACE();
namespace puzzlesat::native::HWY_NAMESPACE::lanes {

constexpr int row_stride = 10;
constexpr std::uint32_t in_each_row(std::uint32_t bits) {
  return bits | bits << row_stride | bits << 2 * row_stride;
}
constexpr std::uint32_t whole_band = in_each_row(0777);
constexpr std::uint32_t guards = in_each_row(01000);

// A cell has three coordinates in its band, each from 0 to 2. `column` counts within a box.
struct Axis {
  int step;             // In bits.
  std::uint32_t first;  // The cells whose coordinate is 0.
};
constexpr Axis row_axis{row_stride, 0777};
constexpr Axis box_axis{3, in_each_row(0007)};
constexpr Axis column_axis{1, in_each_row(0111)};

template <class Tag>
class BandRules {
 public:
  using Vector = hn::Vec<Tag>;
  using Bands = std::array<Vector, 3>;

  static HWY_INLINE Vector all(std::uint32_t bits) { return hn::Set(Tag(), bits); }

  // Applies naked singles and both pairings once. `open` has the cells with several values.
  static HWY_INLINE void prune(Bands& places, const Bands& open) {
    for (int band = 0; band < 3; ++band) {
      const Vector naked = hn::AndNot(open[band], places[band]);
      // Of two such cells in a row one loses the value, so the fault shows at once.
      const Vector first_naked = hn::AndNot(naked + all(whole_band), naked);
      places[band] = first_naked | hn::AndNot(rows_with(naked), places[band]);
    }
    keep_paired<column_axis, row_axis, box_axis>(places);
    keep_paired<row_axis, row_axis, column_axis>(places);
  }

  // Adding a whole row takes 1 from it, and that clears its lowest cell.
  static HWY_INLINE Vector alone_in_rows(Vector cells) {
    return hn::AndNot(rows_with(cells & (cells + all(whole_band))), cells);
  }

 private:
  // The whole rows that have one of these cells, as only those carry into their guards.
  static HWY_INLINE Vector rows_with(Vector cells) {
    const Vector carries = (cells + all(whole_band)) & all(guards);
    return carries - hn::ShiftRight<9>(carries);
  }

  // Each cell gets what the cell so many steps further along the axis has.
  template <const Axis& axis, int steps>
  static HWY_INLINE Vector from_ahead(Vector v) {
    if constexpr (steps > 0) return hn::ShiftRight<steps * axis.step>(v);
    if constexpr (steps < 0) return hn::ShiftLeft<-steps * axis.step>(v);
    return v;
  }

  // `yes` for the cells with that coordinate, and `no` for all other bits.
  template <const Axis& axis, int coordinate>
  static HWY_INLINE Vector where(Vector yes, Vector no) {
    const Vector chosen = all(axis.first << coordinate * axis.step);
    return (chosen & yes) | hn::AndNot(chosen, no);
  }

  // One step, where the last coordinate wraps round to the first. The guards get any bits.
  template <const Axis& axis>
  static HWY_INLINE Vector from_next(Vector v) {
    return where<axis, 2>(from_ahead<axis, -2>(v), from_ahead<axis, 1>(v));
  }

  // The cells with that coordinate get the union of their line along the axis.
  template <const Axis& axis, int coordinate>
  static HWY_INLINE Vector gathered(Vector v) {
    return from_ahead<axis, -coordinate>(v) | from_ahead<axis, 1 - coordinate>(v) |
           from_ahead<axis, 2 - coordinate>(v);
  }

  // The reverse: each line gets what its cell with that coordinate has.
  template <const Axis& axis, int coordinate>
  static HWY_INLINE Vector scattered(Vector v) {
    const Vector firsts = from_ahead<axis, coordinate>(v) & all(axis.first);
    if constexpr (axis.step == 1) return hn::ShiftLeft<3>(firsts) - firsts;
    return gathered<axis, 2>(firsts);
  }

  // The entries of a 3 × 3 matrix whose minor has a pairing, so that they are in one themselves.
  template <const Axis& down, const Axis& across>
  static HWY_INLINE Vector in_a_pairing(Vector matrix) {
    const Vector below = from_next<down>(matrix);
    const Vector further = from_next<down>(below);
    return from_next<across>((below & from_next<across>(further)) |
                             (from_next<across>(below) & further));
  }

  // A triad lies along an axis, and needs just one bit. So that axis is free to number the bands,
  // and one word serves all three.
  template <const Axis& along, const Axis& down, const Axis& across>
  static HWY_INLINE void keep_paired(Bands& places) {
    const Vector later_bands =
        where<along, 1>(gathered<along, 1>(places[1]), gathered<along, 2>(places[2]));
    const Vector triads = where<along, 0>(gathered<along, 0>(places[0]), later_bands);
    const Vector kept = in_a_pairing<down, across>(triads);
    places[0] &= scattered<along, 0>(kept);
    places[1] &= scattered<along, 1>(kept);
    places[2] &= scattered<along, 2>(kept);
  }
};

}  // namespace puzzlesat::native::HWY_NAMESPACE::lanes
HWY_AFTER_NAMESPACE();
