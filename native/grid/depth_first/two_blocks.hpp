// Defines `hn`: Highway's operations on vectors of 32 bytes. AVX2 treats such a vector as two
// blocks of 16 bytes, so on a narrower target each operation is done on two vectors of 16.
//
// It has no include guard, since a kernel includes it once for each target.

#if HWY_TARGET == HWY_AVX2

namespace puzzlesat::native::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
}

#else

#include "native/grid/byte_operations.hpp"

HWY_BEFORE_NAMESPACE();
namespace puzzlesat::native::HWY_NAMESPACE::hn {

namespace narrow = hwy::HWY_NAMESPACE;

// The names are Highway's.
// NOLINTBEGIN(readability-identifier-naming)

template <class T, int count>
struct FixedTag {
  using Lane = T;
};

template <class T, class Tag>
using Repartition = FixedTag<T, 32 / sizeof(T)>;

template <class T>
constexpr narrow::Full128<T> block{};

template <class T>
constexpr int block_lanes = 16 / sizeof(T);

template <class T>
struct Pair {
  narrow::Vec128<T> low;
  narrow::Vec128<T> high;
};

template <class T>
struct Masks {
  narrow::Mask128<T> low;
  narrow::Mask128<T> high;
};

template <class Tag>
using Vec = Pair<typename Tag::Lane>;

#define PUZZLESAT_BY_BLOCK(Result, name, operation)                              \
  template <class T>                                                             \
  HWY_INLINE Result<T> name(Pair<T> a, Pair<T> b) {                              \
    return {narrow::operation(a.low, b.low), narrow::operation(a.high, b.high)}; \
  }
PUZZLESAT_BY_BLOCK(Pair, operator&, And)
PUZZLESAT_BY_BLOCK(Pair, operator|, Or)
PUZZLESAT_BY_BLOCK(Pair, operator^, Xor)
PUZZLESAT_BY_BLOCK(Pair, operator+, Add)
PUZZLESAT_BY_BLOCK(Pair, operator-, Sub)
PUZZLESAT_BY_BLOCK(Pair, operator*, Mul)
PUZZLESAT_BY_BLOCK(Pair, AndNot, AndNot)
PUZZLESAT_BY_BLOCK(Pair, Min, Min)
PUZZLESAT_BY_BLOCK(Pair, Max, Max)
PUZZLESAT_BY_BLOCK(Pair, MulHigh, MulHigh)
PUZZLESAT_BY_BLOCK(Pair, SaturatedAdd, SaturatedAdd)
PUZZLESAT_BY_BLOCK(Masks, operator==, Eq)
PUZZLESAT_BY_BLOCK(Masks, operator<, Lt)
PUZZLESAT_BY_BLOCK(Masks, TestBit, TestBit)
#undef PUZZLESAT_BY_BLOCK

template <class T>
HWY_INLINE void operator|=(Pair<T>& a, Pair<T> b) {
  a = a | b;
}

template <class T>
HWY_INLINE void operator+=(Pair<T>& a, Pair<T> b) {
  a = a + b;
}

template <class T>
HWY_INLINE Pair<T> Not(Pair<T> v) {
  return {narrow::Not(v.low), narrow::Not(v.high)};
}

template <class T>
HWY_INLINE Pair<T> TableLookupBytes(Pair<T> table, Pair<T> places) {
  return {look_up_bytes(table.low, places.low), look_up_bytes(table.high, places.high)};
}

template <class T>
HWY_INLINE Pair<T> PopulationCount(Pair<T> v) {
  return {count_bits_in_lanes(v.low), count_bits_in_lanes(v.high)};
}

template <int bits, class T>
HWY_INLINE Pair<T> ShiftLeft(Pair<T> v) {
  return {narrow::ShiftLeft<bits>(v.low), narrow::ShiftLeft<bits>(v.high)};
}

template <int bits, class T>
HWY_INLINE Pair<T> ShiftRight(Pair<T> v) {
  return {narrow::ShiftRight<bits>(v.low), narrow::ShiftRight<bits>(v.high)};
}

template <class T>
HWY_INLINE Pair<T> ShiftLeftSame(Pair<T> v, int bits) {
  return {narrow::ShiftLeftSame(v.low, bits), narrow::ShiftLeftSame(v.high, bits)};
}

template <class T>
HWY_INLINE Pair<T> ShiftRightSame(Pair<T> v, int bits) {
  return {narrow::ShiftRightSame(v.low, bits), narrow::ShiftRightSame(v.high, bits)};
}

// Making, loading and storing.

template <class Tag, class T = typename Tag::Lane>
HWY_INLINE Pair<T> Set(Tag /*tag*/, int value) {
  return {narrow::Set(block<T>, value), narrow::Set(block<T>, value)};
}

template <class Tag>
HWY_INLINE Vec<Tag> Zero(Tag tag) {
  return Set(tag, 0);
}

template <class Tag, class T = typename Tag::Lane>
HWY_INLINE Pair<T> Iota(Tag /*tag*/, int first) {
  return {narrow::Iota(block<T>, first), narrow::Iota(block<T>, first + block_lanes<T>)};
}

template <class Tag, class T>
HWY_INLINE Pair<T> Load(Tag /*tag*/, const T* from) {
  return {narrow::Load(block<T>, from), narrow::Load(block<T>, from + block_lanes<T>)};
}

template <class Tag, class T>
HWY_INLINE Pair<T> LoadDup128(Tag /*tag*/, const T* from) {
  return {narrow::Load(block<T>, from), narrow::Load(block<T>, from)};
}

template <class Tag, class T>
HWY_INLINE void Store(Pair<T> v, Tag /*tag*/, T* to) {
  narrow::Store(v.low, block<T>, to);
  narrow::Store(v.high, block<T>, to + block_lanes<T>);
}

template <class Tag, class From, class T = typename Tag::Lane>
HWY_INLINE Pair<T> BitCast(Tag /*tag*/, Pair<From> v) {
  return {narrow::BitCast(block<T>, v.low), narrow::BitCast(block<T>, v.high)};
}

// Masks.

template <class Tag>
HWY_INLINE auto FirstN(Tag tag, int count) {
  return Iota(tag, 0) < Set(tag, count);
}

template <class T>
HWY_INLINE Masks<T> And(Masks<T> a, Masks<T> b) {
  return {narrow::And(a.low, b.low), narrow::And(a.high, b.high)};
}

template <class Tag, class T>
HWY_INLINE Pair<T> VecFromMask(Tag /*tag*/, Masks<T> where) {
  return {narrow::VecFromMask(block<T>, where.low), narrow::VecFromMask(block<T>, where.high)};
}

template <class T>
HWY_INLINE Pair<T> IfThenElse(Masks<T> where, Pair<T> yes, Pair<T> no) {
  return {narrow::IfThenElse(where.low, yes.low, no.low),
          narrow::IfThenElse(where.high, yes.high, no.high)};
}

template <class T>
HWY_INLINE Pair<T> IfThenElseZero(Masks<T> where, Pair<T> yes) {
  return {narrow::IfThenElseZero(where.low, yes.low), narrow::IfThenElseZero(where.high, yes.high)};
}

template <class Tag, class T>
HWY_INLINE bool AllTrue(Tag /*tag*/, Masks<T> where) {
  return narrow::AllTrue(block<T>, narrow::And(where.low, where.high));
}

template <class Tag, class T>
HWY_INLINE bool AllFalse(Tag /*tag*/, Masks<T> where) {
  return narrow::AllFalse(block<T>, narrow::Or(where.low, where.high));
}

template <class Tag, class T>
HWY_INLINE std::intptr_t FindFirstTrue(Tag /*tag*/, Masks<T> where) {
  const std::intptr_t first = narrow::FindFirstTrue(block<T>, where.low);
  return first >= 0 ? first : block_lanes<T> + narrow::FindFirstTrue(block<T>, where.high);
}

template <class Tag>
HWY_INLINE void StoreMaskBits(Tag /*tag*/, Masks<std::uint16_t> where, std::uint8_t* to) {
  narrow::StoreMaskBits(block<std::uint16_t>, where.low, to);
  narrow::StoreMaskBits(block<std::uint16_t>, where.high, to + 1);
}

// Moving lanes within each block.

template <int bytes, class Tag, class T>
HWY_INLINE Pair<T> CombineShiftRightBytes(Tag /*tag*/, Pair<T> upper, Pair<T> lower) {
  return {narrow::CombineShiftRightBytes<bytes>(block<T>, upper.low, lower.low),
          narrow::CombineShiftRightBytes<bytes>(block<T>, upper.high, lower.high)};
}

template <class Tag, class T>
HWY_INLINE Pair<T> InterleaveLower(Tag /*tag*/, Pair<T> a, Pair<T> b) {
  return {narrow::InterleaveLower(block<T>, a.low, b.low),
          narrow::InterleaveLower(block<T>, a.high, b.high)};
}

template <class Tag, class T>
HWY_INLINE Pair<T> InterleaveUpper(Tag /*tag*/, Pair<T> a, Pair<T> b) {
  return {narrow::InterleaveUpper(block<T>, a.low, b.low),
          narrow::InterleaveUpper(block<T>, a.high, b.high)};
}

// Moving whole blocks, which here costs nothing.

template <class T>
HWY_INLINE Pair<T> SwapAdjacentBlocks(Pair<T> v) {
  return {v.high, v.low};
}

template <class Tag, class T>
HWY_INLINE Pair<T> ConcatLowerLower(Tag /*tag*/, Pair<T> upper, Pair<T> lower) {
  return {lower.low, upper.low};
}

template <class Tag, class T>
HWY_INLINE Pair<T> ConcatUpperUpper(Tag /*tag*/, Pair<T> upper, Pair<T> lower) {
  return {lower.high, upper.high};
}

template <class Tag, class T>
HWY_INLINE Pair<T> ConcatLowerUpper(Tag /*tag*/, Pair<T> upper, Pair<T> lower) {
  return {lower.high, upper.low};
}

template <class Tag, class T>
HWY_INLINE narrow::Vec128<T> LowerHalf(Tag /*half*/, Pair<T> v) {
  return v.low;
}

template <class Tag, class T>
HWY_INLINE narrow::Vec128<T> UpperHalf(Tag /*half*/, Pair<T> v) {
  return v.high;
}

template <class Tag, class T = typename Tag::Lane>
HWY_INLINE Pair<T> PromoteTo(Tag /*tag*/, narrow::Vec128<std::uint8_t> bytes) {
  const narrow::Full64<std::uint8_t> half;
  return {narrow::PromoteTo(block<T>, narrow::LowerHalf(half, bytes)),
          narrow::PromoteTo(block<T>, narrow::UpperHalf(half, bytes))};
}

template <class Tag, class T>
HWY_INLINE Pair<T> MaxOfLanes(Tag /*tag*/, Pair<T> v) {
  const auto greatest = narrow::MaxOfLanes(block<T>, narrow::Max(v.low, v.high));
  return {greatest, greatest};
}

// NOLINTEND(readability-identifier-naming)

}  // namespace puzzlesat::native::HWY_NAMESPACE::hn
HWY_AFTER_NAMESPACE();

#endif
