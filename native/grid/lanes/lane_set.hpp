// It has no include guard, since a kernel includes it once for each target.
HWY_BEFORE_NAMESPACE();
namespace puzzlesat::native::HWY_NAMESPACE::lanes {

namespace hn = hwy::HWY_NAMESPACE;

// Some of the lanes, a bit for each.
using LaneSet = std::uint32_t;

template <class Tag>
HWY_INLINE LaneSet lanes_where(Tag tag, hn::Mask<Tag> holds) {
  std::array<std::uint8_t, sizeof(Mask)> bits{};
  hn::StoreMaskBits(tag, holds, bits.data());
  return static_cast<LaneSet>(std::bit_cast<Mask>(bits));
}

template <class Tag>
HWY_INLINE LaneSet nonzero_lanes(Tag tag, hn::Vec<Tag> v) {
  return lanes_where(tag, v != hn::Zero(tag));
}

}  // namespace puzzlesat::native::HWY_NAMESPACE::lanes
HWY_AFTER_NAMESPACE();
