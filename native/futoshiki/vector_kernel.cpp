// The rules of MaskKernel on a whole row at once: a row of 16-bit domains is one vector. Highway
// compiles this file once for each instruction set, and picks one at run time.
#include "native/futoshiki/vector_kernel.hpp"

#include <array>

#include "native/futoshiki/engines.hpp"
#include "native/tune.hpp"

// The kernel is laid out for AVX2, which every processor with a wider set also has.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "native/futoshiki/vector_kernel.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace puzzlesat::native::HWY_NAMESPACE {

#if HWY_TARGET == HWY_AVX2
namespace hn = hwy::HWY_NAMESPACE;

// For orders up to `rows`. The lanes and rows beyond the order hold empty domains.
template <int rows>
class VectorKernel {
  static constexpr int lanes = rows <= 8 ? 8 : 16;
  using Tag = hn::FixedTag<std::uint16_t, lanes>;
  using Vector = hn::Vec<Tag>;
  static constexpr Tag tag{};

 public:
  struct alignas(32) Board {
    std::array<std::uint16_t, rows * lanes> cells;
  };

  explicit VectorKernel(const futoshiki::Futoshiki& puzzle) : puzzle_(puzzle), n_(puzzle.order) {
    const Vector all = hn::IfThenElseZero(hn::FirstN(tag, n_), hn::Set(tag, first_bits(n_)));
    for (int row = 0; row < n_; ++row) {
      store(all, all_values_, row);
      store(hn::Set(tag, TUNE(0, 64)), weights_, row);
    }
  }

  // False if a sign is not between neighbours.
  bool add_signs() {
    const int reciprocal = (1 << 16) / n_ + 1;  // Divides by n, exactly for cells up to 256.
    const auto place = [&](int cell) { return cell + (cell * reciprocal >> 16) * (lanes - n_); };
    for (const auto [smaller, greater] : puzzle_.signs) {
      const int low = place(smaller);
      const int high = place(greater);
      const bool in_row = low / lanes == high / lanes;
      if (std::abs(high - low) != (in_row ? 1 : lanes)) return false;
      const int side = (in_row ? left : up) + (low < high ? 0 : 1);
      exceeds_[side].cells[high] = 0xFFFF;
      is_under_[side ^ 1].cells[low] = 0xFFFF;
      weights_.cells[low] += TUNE(1, 64);
      weights_.cells[high] += TUNE(1, 64);
    }
    return true;
  }

  Board initial_board() const {
    Board board = all_values_;
    for (int row = 0; row < n_; ++row)
      for (int column = 0; column < n_; ++column) {
        const int given = puzzle_.givens[row * n_ + column];
        board.cells[row * lanes + column] = given != 0 ? bit(given - 1) : first_bits(n_);
      }
    return board;
  }

  bool propagate(Board& board) {
    Rows domains;
    for (int row = 0; row < rows; ++row) domains[row] = load(board, row);
    for (Vector removed = hn::Set(tag, 1); !is_zero(removed);) {
      removed = hn::Zero(tag);
      apply_bounds(domains, removed);
      if (!apply_singles(domains, removed)) return false;
    }
    for (int row = 0; row < rows; ++row) store(domains[row], board, row);
    return true;
  }

  // The open cell with the most weight for each value it has left.
  std::optional<Branch> choose(const Board& board) const {
    const hn::Repartition<std::uint8_t, Tag> bytes;
    alignas(16) static constexpr std::array<std::uint8_t, 16> share_by_count{
        0, 0, 255, 150, 103, 77, 60, 50, 42, 36, 31, 28, 25, 22, 20, 18};
    Rows scores;
    Vector best = hn::Zero(tag);
    for (int row = 0; row < rows; ++row) {
      const Vector count = hn::Min(hn::PopulationCount(load(board, row)), hn::Set(tag, 15));
      const auto share = hn::TableLookupBytes(hn::LoadDup128(bytes, share_by_count.data()),
                                              hn::BitCast(bytes, hn::ShiftLeft<8>(count)));
      scores[row] = hn::MulHigh(load(weights_, row), hn::BitCast(tag, share));
      best = hn::Max(best, scores[row]);
    }
    if (is_zero(best)) return std::nullopt;
    best = hn::MaxOfLanes(tag, best);
    int row = 0;
    while (hn::AllFalse(tag, scores[row] == best)) ++row;
    const int cell = row * lanes + static_cast<int>(hn::FindFirstTrue(tag, scores[row] == best));
    Mask v = board.cells[cell];
    if (TUNE(5, 0)) {
      Mask m = 0;
      for (int k = std::popcount(v) / 2; k > 0; --k) {
        m |= v & -v;
        v &= v - 1;
      }
      return Branch{cell, m};
    }
    return Branch{cell, bit(lowest(board.cells[cell]))};
  }

  static void keep(Board& board, int cell, Mask values) { board.cells[cell] &= values; }
  static int work_a_node() { return rows; }

  Solution solution(const Board& board) const {
    Solution cells(n_ * n_);
    for (int row = 0; row < n_; ++row)
      for (int column = 0; column < n_; ++column)
        cells[row * n_ + column] = lowest(board.cells[row * lanes + column]) + 1;
    return cells;
  }

 private:
  using Rows = std::array<Vector, rows>;
  enum Side { left, right, up, down };

  // The values that a set of cells has once or more, twice or more, and as a cell's only one.
  struct Tally {
    Vector once;
    Vector twice;
    Vector taken;
  };

  static HWY_INLINE Vector load(const Board& board, int row) {
    return hn::Load(tag, &board.cells[row * lanes]);
  }
  static HWY_INLINE void store(Vector v, Board& board, int row) {
    hn::Store(v, tag, &board.cells[row * lanes]);
  }
  static HWY_INLINE bool is_zero(Vector v) { return hn::AllTrue(tag, v == hn::Zero(tag)); }
  static HWY_INLINE Vector where_zero(Vector v) { return hn::VecFromMask(tag, v == hn::Zero(tag)); }
  static HWY_INLINE Vector less_one(Vector v) { return v - hn::Set(tag, 1); }
  static HWY_INLINE Vector where_single(Vector v) { return where_zero(v & less_one(v)); }

  static HWY_INLINE Vector other_half(Vector v) {
    if constexpr (lanes == 16)
      return hn::SwapAdjacentBlocks(v);
    else
      return v;
  }
  static HWY_INLINE Vector from_left(Vector v) {
    return hn::CombineShiftRightBytes<14>(tag, v, other_half(v));
  }
  static HWY_INLINE Vector from_right(Vector v) {
    return hn::CombineShiftRightBytes<2>(tag, other_half(v), v);
  }

  static HWY_INLINE Vector up_to_lowest(Vector v) { return v ^ less_one(v); }
  static HWY_INLINE Vector below_highest(Vector v) {
    v = hn::ShiftRight<1>(v);
    v |= hn::ShiftRight<1>(v);
    v |= hn::ShiftRight<2>(v);
    v |= hn::ShiftRight<4>(v);
    if constexpr (rows > 9) v |= hn::ShiftRight<8>(v);
    return v;
  }

  HWY_INLINE void apply_bounds(Rows& domains, Vector& removed) const {
    Rows too_low;   // For a greater neighbour.
    Rows possible;  // For a smaller neighbour.
    for (int row = 0; row < rows; ++row) {
      too_low[row] = up_to_lowest(domains[row]);
      possible[row] = below_highest(domains[row]);
    }
    for (int row = 0; row < rows; ++row) {
      const auto excluded_by = [&](Side side, Vector its_too_low, Vector its_possible) HWY_ATTR {
        return (its_too_low & load(exceeds_[side], row)) |
               hn::AndNot(its_possible, load(is_under_[side], row));
      };
      Vector excluded = excluded_by(left, from_left(too_low[row]), from_left(possible[row])) |
                        excluded_by(right, from_right(too_low[row]), from_right(possible[row]));
      if (row > 0) excluded |= excluded_by(up, too_low[row - 1], possible[row - 1]);
      if (row + 1 < rows) excluded |= excluded_by(down, too_low[row + 1], possible[row + 1]);
      removed |= domains[row] & excluded;
      domains[row] = hn::AndNot(excluded, domains[row]);
    }
  }

  static HWY_INLINE Tally combine(const Tally& a, const Tally& b) {
    return {a.once | b.once, a.twice | b.twice | (a.once & b.once), a.taken | b.taken};
  }

  // Sets groups of `width` lanes from a and b side by side, drawing on the lower or upper halves.
  template <int width, bool upper>
  static HWY_INLINE Vector interleave(Vector a, Vector b) {
    if constexpr (width == 8) {
      return upper ? hn::ConcatUpperUpper(tag, b, a) : hn::ConcatLowerLower(tag, b, a);
    } else {
      const hn::Repartition<hwy::UnsignedFromSize<2 * width>, Tag> wide;
      return hn::BitCast(
          tag, upper ? hn::InterleaveUpper(wide, hn::BitCast(wide, a), hn::BitCast(wide, b))
                     : hn::InterleaveLower(wide, hn::BitCast(wide, a), hn::BitCast(wide, b)));
    }
  }

  template <int width, bool upper>
  static HWY_INLINE Tally interleave(const Tally& a, const Tally& b) {
    return {interleave<width, upper>(a.once, b.once),
            width == 1 ? hn::Zero(tag) : interleave<width, upper>(a.twice, b.twice),
            interleave<width, upper>(a.taken, b.taken)};
  }

  // Tallies `count` rows from `first` within themselves, all at once: each level of this tree
  // halves the lanes that a row is spread over, and in the end lane r has the tally of row r.
  template <int first, int count>
  static HWY_INLINE Tally tally_rows(const Rows& domains, const Rows& singles) {
    if constexpr (first >= rows) {
      return {hn::Zero(tag), hn::Zero(tag), hn::Zero(tag)};
    } else if constexpr (count == 1) {
      return {domains[first], hn::Zero(tag), singles[first]};
    } else {
      const Tally a = tally_rows<first, count / 2>(domains, singles);
      const Tally b = tally_rows<first + count / 2, count / 2>(domains, singles);
      return combine(interleave<count / 2, false>(a, b), interleave<count / 2, true>(a, b));
    }
  }

  HWY_INLINE bool apply_singles(Rows& domains, Vector& removed) {
    Rows singles;
    Tally in_column{hn::Zero(tag), hn::Zero(tag), hn::Zero(tag)};
    for (int row = 0; row < rows; ++row) {
      singles[row] = domains[row] & where_single(domains[row]);
      in_column = combine(in_column, {domains[row], hn::Zero(tag), singles[row]});
    }
    const Tally in_row = tally_rows<0, lanes>(domains, singles);
    alignas(32) std::array<std::uint16_t, lanes> twice_in_row;
    alignas(32) std::array<std::uint16_t, lanes> taken_in_row;
    hn::Store(in_row.twice, tag, twice_in_row.data());
    hn::Store(in_row.taken, tag, taken_in_row.data());

    const Vector missing_in_row = in_row.once ^ load(all_values_, 0);
    const Vector missing_in_column = in_column.once ^ load(all_values_, 0);
    Vector faults = missing_in_row | missing_in_column;
    for (int row = 0; row < rows; ++row) {
      const Vector domain = domains[row];
      const Vector only_here =
          hn::AndNot(in_column.twice & hn::Set(tag, twice_in_row[row]), domain);
      const Vector not_taken =
          hn::AndNot(in_column.taken | hn::Set(tag, taken_in_row[row]), domain) | singles[row];
      domains[row] = (not_taken & where_zero(only_here)) | (only_here & where_single(only_here));
      removed |= domain ^ domains[row];
      faults |= where_zero(domains[row]) & load(all_values_, row);
    }
    if (is_zero(faults)) return true;
    add_blame(domains, missing_in_row, missing_in_column);
    return false;
  }

  // Cells that ran out of values, and lines that lack one, gain weight. Older weight fades.
  HWY_INLINE void add_blame(const Rows& domains, Vector missing_in_row, Vector missing_in_column) {
    alignas(32) std::array<std::uint16_t, lanes> row_blame;
    const Vector line_weight = hn::Set(tag, TUNE(2, 64));
    hn::Store(hn::AndNot(where_zero(missing_in_row), line_weight), tag, row_blame.data());
    const Vector column_blame = hn::AndNot(where_zero(missing_in_column), line_weight);
    for (int row = 0; row < rows; ++row) {
      const Vector blame = (where_zero(domains[row]) & hn::Set(tag, TUNE(3, 256))) + column_blame +
                           hn::Set(tag, row_blame[row]);
      const Vector weight = load(weights_, row);
      store(hn::SaturatedAdd(weight - hn::ShiftRightSame(weight, TUNE(4, 6)), blame), weights_, row);
    }
  }

  const futoshiki::Futoshiki& puzzle_;
  int n_;
  Board all_values_{};
  Board weights_{};
  std::array<Board, 4> exceeds_{};   // For each side, all ones where a cell exceeds that neighbour,
  std::array<Board, 4> is_under_{};  // and where it is less.
};

template <int rows, int... more_rows>
bool search_with_fewest_rows(const futoshiki::Futoshiki& puzzle, Attempt& attempt) {
  if (puzzle.order > rows) {
    if constexpr (sizeof...(more_rows) > 0)
      return search_with_fewest_rows<more_rows...>(puzzle, attempt);
    return false;
  }
  VectorKernel<rows> kernel(puzzle);
  if (!kernel.add_signs()) return false;
  search_by_copying(kernel, attempt);
  return true;
}

bool search(const futoshiki::Futoshiki& puzzle, Attempt& attempt) {
  return search_with_fewest_rows<5, 6, 7, 8, 9, 10, 12, 16>(puzzle, attempt);
}
#else
bool search(const futoshiki::Futoshiki& /*puzzle*/, Attempt& /*attempt*/) { return false; }
#endif

}  // namespace puzzlesat::native::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace puzzlesat::native {

HWY_EXPORT(search);

bool search_on_vectors(const futoshiki::Futoshiki& puzzle, Attempt& attempt) {
  return HWY_DYNAMIC_DISPATCH(search)(puzzle, attempt);
}

bool has_vector_kernel() { return (hwy::SupportedTargets() & HWY_TARGETS & HWY_AVX2) != 0; }

}  // namespace puzzlesat::native
#endif
