// The rules of Sudoku for one value, in each lane by itself.
//
// A band is three rows, and so three boxes. A word has the cells of a band that can take one value:
//
//             box 0         box 1          box 2
//   row 0    0  1  2      10 11 12       20 21 22
//   row 1    3  4  5      13 14 15       23 24 25
//   row 2    6  7  8      16 17 18       26 27 28
//   guard    9            19             29
//
// A guard catches the carry or borrow of its box, so one sum asks a question of all three boxes.
//
// The three cells where a row meets a box are a triad. A value is once in each row and each box of
// a band, so its three triads pair the rows off with the boxes. A triad that is in no such pairing
// can go. The same holds for the columns and the boxes of a stack, and those two rules find all
// hidden singles and all locked candidates.
//
// It has no include guard, since a kernel includes it once for each target, after lane_set.hpp.
HWY_BEFORE_NAMESPACE();
namespace puzzlesat::native::HWY_NAMESPACE::lanes {

constexpr std::uint32_t in_each_box(std::uint32_t bits) { return bits | bits << 10 | bits << 20; }
constexpr std::uint32_t whole_band = in_each_box(0777);
constexpr std::uint32_t guards = in_each_box(01000);

template <class Tag>
class BandRules {
 public:
  using Vector = hn::Vec<Tag>;
  using Bands = std::array<Vector, 3>;

  static HWY_INLINE Vector all(std::uint32_t bits) { return hn::Set(Tag(), bits); }

  // A cell that has no other value takes this one from the rest of its box. Of two such cells the
  // first wins, and the second is left with no value. `open` has the cells with several values.
  static HWY_INLINE Vector lost_to_naked_singles(Vector cells, Vector open) {
    const Vector naked = hn::AndNot(open, cells) | all(guards);
    const Vector lowered = naked - all(in_each_box(1));
    return hn::AndNot(hn::AndNot(lowered, naked), boxes_of(lowered));
  }

  // It has the guard of each box that is not empty.
  static HWY_INLINE Vector carried(Vector cells) { return cells + all(whole_band); }

  static HWY_INLINE Vector boxes_with_several(Vector cells) {
    return boxes_of(carried(cells & carried(cells)));
  }

  // The triads of all bands share one word, with a band in the place of each column. An entry of a
  // 3 × 3 matrix is in a pairing if the matrix has one without that entry's row and column.
  static HWY_INLINE void pair_rows_with_boxes(Bands& places) {
    const Vector triads =
        all(whole_band) & blend(0111, united<1, 0>(places[0]),
                                blend(0222, united<1, 1>(places[1]), united<1, 2>(places[2])));
    const Vector below = next_row(triads) & all(whole_band);
    const Vector pairings = (triads & next_box(below)) | (below & next_box(triads));
    const Vector kept = next_row(next_box(pairings));
    const Bands by_band{kept, moved<-1>(kept), moved<-2>(kept)};
    for (int band = 0; band < 3; ++band) {
      const Vector row_starts = by_band[band] & all(in_each_box(0111));
      places[band] &= moved<3>(row_starts) - row_starts;
    }
  }

  // Likewise, with a band in the place of each row.
  static HWY_INLINE void pair_columns_with_boxes(Bands& places) {
    const Vector triads = blend(0007, united<3, 0>(places[0]),
                                blend(0070, united<3, 1>(places[1]), united<3, 2>(places[2])));
    const Vector beside = next_column(triads);
    const Vector pairings = (triads & next_row(beside)) | (beside & next_row(triads));
    const Vector kept = next_column(next_row(pairings));
    const Bands by_band{kept, moved<-3>(kept), moved<-6>(kept)};
    for (int band = 0; band < 3; ++band)
      places[band] &= united<3, 2>(by_band[band] & all(in_each_box(0007)));
  }

 private:
  // Towards the higher bits, or for a negative distance the lower.
  template <int distance>
  static HWY_INLINE Vector moved(Vector v) {
    if constexpr (distance == 0) return v;
    if constexpr (distance > 0) return hn::ShiftLeft<distance>(v);
    if constexpr (distance < 0) return hn::ShiftRight<-distance>(v);
  }

  // In each box, the bits of the pattern come from `inside`, and the others from `outside`.
  static HWY_INLINE Vector blend(std::uint32_t pattern, Vector inside, Vector outside) {
    const Vector where = all(in_each_box(pattern));
    return (where & inside) | hn::AndNot(where, outside);
  }

  // The cells of the boxes whose guards are set.
  static HWY_INLINE Vector boxes_of(Vector v) {
    const Vector set_guards = v & all(guards);
    return set_guards - moved<-9>(set_guards);
  }

  // Each bit gets that of the next box, row or column; the last wraps round to the first. These
  // leave litter outside the cells, of which next_box() must be given none.
  static HWY_INLINE Vector next_box(Vector v) { return moved<-10>(v) | moved<20>(v); }
  static HWY_INLINE Vector next_row(Vector v) { return blend(0077, moved<-3>(v), moved<6>(v)); }
  static HWY_INLINE Vector next_column(Vector v) { return blend(0333, moved<-1>(v), moved<2>(v)); }

  // Unites three bits that are `step` apart, in the place of the one with that index.
  template <int step, int index>
  static HWY_INLINE Vector united(Vector v) {
    return moved<step * index>(v) | moved<step*(index - 1)>(v) | moved<step*(index - 2)>(v);
  }
};

}  // namespace puzzlesat::native::HWY_NAMESPACE::lanes
HWY_AFTER_NAMESPACE();
