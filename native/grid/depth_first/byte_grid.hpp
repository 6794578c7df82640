// Arithmetic on an 8 × 8 grid of 8-bit sets, laid out as byte_kernel.cpp shows.
//
// It has no include guard, since a kernel includes it once for each target, after two_blocks.hpp.
HWY_BEFORE_NAMESPACE();
namespace puzzlesat::native::HWY_NAMESPACE {

struct ByteGrid : VectorSets<std::uint8_t> {
  static constexpr hn::FixedTag<std::uint16_t, 16> wide{};
  static constexpr hn::FixedTag<std::uint64_t, 4> rows{};
  using Wide = hn::Vec<hn::FixedTag<std::uint16_t, 16>>;
  using Halves = std::array<Vector, 2>;
  using Table = std::array<std::uint8_t, 16>;

  struct alignas(32) Stored {
    std::array<std::uint8_t, 64> cells;
  };
  static HWY_INLINE Halves load(const Stored& grid) {
    return {hn::Load(tag, grid.cells.data()), hn::Load(tag, &grid.cells[32])};
  }
  static HWY_INLINE Stored store(const Halves& halves) {
    Stored grid;
    hn::Store(halves[0], tag, grid.cells.data());
    hn::Store(halves[1], tag, &grid.cells[32]);
    return grid;
  }

  static HWY_INLINE Vector look_up(const Table& table, Vector places) {
    return hn::TableLookupBytes(hn::LoadDup128(tag, table.data()), places);
  }
  static HWY_INLINE std::array<Wide, 2> widen(Vector v) {
    const hn::FixedTag<std::uint8_t, 16> half;
    return {hn::PromoteTo(wide, hn::LowerHalf(half, v)),
            hn::PromoteTo(wide, hn::UpperHalf(half, v))};
  }

  // Each half of the byte is looked up by itself.
  static HWY_INLINE Vector below_highest(Vector v) {
    alignas(16) static constexpr Table by_low{0, 0, 1, 1, 3, 3, 3, 3, 7, 7, 7, 7, 7, 7, 7, 7};
    alignas(16) static constexpr Table by_high{0,   15,  31,  31,  63,  63,  63,  63,
                                               127, 127, 127, 127, 127, 127, 127, 127};
    return look_up(by_low, v & all(15)) | look_up(by_high, hn::ShiftRight<4>(v));
  }

  // Each cell's set goes to its neighbour, or off the grid.
  static HWY_INLINE Vector moved_left(Vector v) {
    return hn::BitCast(tag, hn::ShiftRight<8>(hn::BitCast(rows, v)));
  }
  static HWY_INLINE Vector moved_right(Vector v) {
    return hn::BitCast(tag, hn::ShiftLeft<8>(hn::BitCast(rows, v)));
  }
  static HWY_INLINE Halves moved_up(const Halves& grid) {
    return {
        hn::CombineShiftRightBytes<8>(tag, hn::ConcatLowerUpper(tag, grid[1], grid[0]), grid[0]),
        hn::CombineShiftRightBytes<8>(tag, hn::ConcatLowerUpper(tag, zero(), grid[1]), grid[1])};
  }
  static HWY_INLINE Halves moved_down(const Halves& grid) {
    return {
        hn::CombineShiftRightBytes<8>(tag, grid[0], hn::ConcatLowerUpper(tag, grid[0], zero())),
        hn::CombineShiftRightBytes<8>(tag, grid[1], hn::ConcatLowerUpper(tag, grid[1], grid[0]))};
  }

  // Each cell gets the tally of its whole line, by taking in those of 1, 2 and 4 other cells.
  static HWY_INLINE Tally tally_rows(const Tally& of_cells) {
    return merge_partner<4>(merge_partner<2>(merge_partner<1>(of_cells)));
  }
  static HWY_INLINE Tally tally_columns(const std::array<Tally, 2>& of_cells) {
    return merge_partner<16>(merge_partner<8>(merge(of_cells[0], of_cells[1])));
  }

  // Likewise, how many cells of its line have each bit.
  static HWY_INLINE Counts<4> count_rows(Vector sets) {
    return add_partner<4>(add_partner<2>(add_partner<1>(Counts<1>{sets})));
  }
  static HWY_INLINE Counts<4> count_columns(const Halves& sets) {
    return add_partner<16>(add_partner<8>(add<1>({sets[0]}, {sets[1]})));
  }

 private:
  static HWY_INLINE Tally merge(const Tally& a, const Tally& b) {
    return {a[once] | b[once], a[twice] | b[twice] | (a[once] & b[once]), a[taken] | b[taken]};
  }

  // Byte i trades places with byte i XOR distance.
  template <int distance>
  static HWY_INLINE Vector partner(Vector v) {
    if constexpr (distance == 16) {
      return hn::SwapAdjacentBlocks(v);
    } else {
      alignas(16) static constexpr Table places = [] {
        Table table{};
        for (int at = 0; at < 16; ++at) table[at] = at ^ distance;
        return table;
      }();
      return hn::TableLookupBytes(v, hn::LoadDup128(tag, places.data()));
    }
  }

  template <int distance>
  static HWY_INLINE Tally merge_partner(const Tally& part) {
    const Vector its_twice = distance == 1 ? zero() : partner<distance>(part[twice]);
    return merge(part, {partner<distance>(part[once]), its_twice, partner<distance>(part[taken])});
  }

  template <int distance, std::size_t digits>
  static HWY_INLINE Counts<digits + 1> add_partner(const Counts<digits>& part) {
    Counts<digits> its;
    for (std::size_t digit = 0; digit < digits; ++digit)
      its[digit] = partner<distance>(part[digit]);
    return add(part, its);
  }
};

}  // namespace puzzlesat::native::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
