#include "native/grid/local/swap_scores.hpp"

#include <algorithm>

#include "native/grid/vector_target.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "native/grid/local/swap_scores.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace puzzlesat::native::HWY_NAMESPACE {

#if PUZZLESAT_HAS_VECTORS
namespace hn = hwy::HWY_NAMESPACE;

// A vector can look up 16 bytes at a time, so the values are taken in that many `blocks`.
template <int blocks>
int score_swaps(const SwapTerms& terms, int /*order*/, std::uint8_t* scores) {
  const hn::CappedTag<std::uint8_t, swap_lanes> bytes;
  constexpr int lanes = hn::MaxLanes(bytes);
  auto least = hn::Set(bytes, 255);
  for (int first = 0; first < 16 * blocks; first += lanes) {
    const auto values = hn::LoadU(bytes, terms.values + first);
    auto score = hn::Zero(bytes);
    for (int block = 0; block < blocks; ++block) {
      const auto table = hn::SaturatedAdd(hn::LoadDup128(bytes, terms.own_cost + 16 * block),
                                          hn::LoadDup128(bytes, terms.own_clashes + 16 * block));
      // A value of another block gets its top bit set, and so looks up 0.
      const auto places =
          hn::SaturatedAdd(values - hn::Set(bytes, 16 * block), hn::Set(bytes, 128 - 16));
      score |= hn::TableLookupBytesOr0(table, places);
    }
    for (const std::uint8_t* term : {terms.other_cost, terms.other_clashes, terms.other_calm})
      score = hn::SaturatedAdd(score, hn::LoadU(bytes, term + first));
    hn::StoreU(score, bytes, scores + first);
    least = hn::Min(least, score);
  }
  if constexpr (lanes > 16) least = hn::Min(least, hn::SwapAdjacentBlocks(least));
  least = hn::Min(least, hn::ShiftRightBytes<8>(bytes, least));
  least = hn::Min(least, hn::ShiftRightBytes<4>(bytes, least));
  least = hn::Min(least, hn::ShiftRightBytes<2>(bytes, least));
  least = hn::Min(least, hn::ShiftRightBytes<1>(bytes, least));
  return hn::GetLane(least);
}

SwapScorer scorer_for(int order) {
  constexpr std::array by_blocks{score_swaps<1>, score_swaps<2>, score_swaps<3>, score_swaps<4>,
                                 score_swaps<5>, score_swaps<6>, score_swaps<7>, score_swaps<8>};
  return by_blocks.at((order - 1) / 16);
}
#else
SwapScorer scorer_for(int /*order*/) { return nullptr; }
#endif

}  // namespace puzzlesat::native::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace puzzlesat::native {

namespace {

int score_swaps_one_by_one(const SwapTerms& terms, int order, std::uint8_t* scores) {
  for (int column = 0; column < order; ++column) {
    const int value = terms.values[column];
    scores[column] =
        std::min(255, terms.own_cost[value] + terms.own_clashes[value] + terms.other_cost[column] +
                          terms.other_clashes[column] + terms.other_calm[column]);
  }
  return *std::min_element(scores, scores + order);
}

}  // namespace

SwapScorer swap_scorer(int order, VectorSet set) {
  const SwapScorer on_vectors = PUZZLESAT_VERSION_FOR(set, scorer_for)(order);
  return set != VectorSet::none && on_vectors != nullptr ? on_vectors : score_swaps_one_by_one;
}

}  // namespace puzzlesat::native
#endif
