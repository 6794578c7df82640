// The choice of a branch, for a node in each lane.
//
// It has no include guard, since a kernel includes it once for each target, after lane_group.hpp.
HWY_BEFORE_NAMESPACE();
namespace puzzlesat::native::HWY_NAMESPACE::lanes {

// For each lane, a cell and the value to try there. That is 0 if no cell is open.
struct Choices {
  alignas(64) std::array<std::uint16_t, group_width> cells;
  alignas(64) std::array<std::uint16_t, group_width> values;
  LaneSet open;
};

// Keeps, for each lane, the first cell with the highest score above 0.
class BestCell {
 public:
  HWY_INLINE BestCell() : next_cell_(zero()), score_(zero()), cell_(zero()), values_(zero()) {}

  HWY_INLINE void offer_next(Vector score, Vector values) {
    const Vector higher = hn::Max(score_, score);
    const hn::Mask<Tag> stays = higher == score_;
    score_ = higher;
    cell_ = hn::IfThenElse(stays, cell_, next_cell_);
    values_ = hn::IfThenElse(stays, values_, values);
    next_cell_ += all(1);
  }

  // Of the values that were offered with a cell, the lowest is tried.
  HWY_INLINE void write(Choices& choices) const {
    hn::Store(cell_, tag, choices.cells.data());
    hn::Store(values_ & (zero() - values_), tag, choices.values.data());
    choices.open = nonzero_lanes(tag, score_);
  }

 private:
  Vector next_cell_;
  Vector score_;
  Vector cell_;
  Vector values_;
};

// The first cell with the fewest values. It is for counting, where nearly any choice leads on.
HWY_NOINLINE inline void choose_fewest(const Vector* domains, int n, Choices& choices) {
  BestCell best;
  // The score wraps round, so it is highest for two values, and 0 for one.
  for (int cell = 0; cell < n * n; ++cell)
    best.offer_next(all(1) - hn::Max(count_bits_in_lanes(domains[cell]), all(1)), domains[cell]);
  best.write(choices);
}

// By dom/wdeg and reach, as GridTuning describes them.
template <bool is_long>
HWY_NOINLINE void choose_by_weight(const Vector* domains, int n, std::span<const grid::Sign> signs,
                                   std::span<const std::uint16_t> weights, Choices& choices) {
  ByLine over_two;  // The values with more than that many places.
  ByLine over_three;
  for (int line = 0; line < 2 * n; ++line) {
    const Vector* const cells = line < n ? domains + line * n : domains + (line - n);
    const std::ptrdiff_t stride = line < n ? 1 : n;
    std::array<Vector, 4> over{zero(), zero(), zero(), zero()};
    for (int at = 0; at < n; ++at) {
      const Vector values = cells[at * stride];
      for (int count = 3; count > 0; --count) over[count] |= over[count - 1] & values;
      over[0] |= values;
    }
    over_two[line] = over[2];
    over_three[line] = over[3];
  }

  constexpr int unit = 64;  // So that the reach nearly fills a lane.
  ByCell spans;             // Each domain with its gaps filled.
  ByCell by_signs;
  for (int cell = 0; cell < n * n; ++cell) {
    spans[cell] =
        from_lowest(domains[cell]) & (below_highest<is_long>(domains[cell]) | domains[cell]);
    by_signs[cell] = all(unit);
  }
  for (const auto [smaller, greater] : signs) {
    const Vector points = hn::IfThenZeroElse(are_apart(spans[smaller], spans[greater]),
                                             all(unit * Reach::per_live_sign));
    by_signs[smaller] += points;
    by_signs[greater] += points;
  }

  const hn::Repartition<std::uint8_t, Tag> bytes;
  const Vector shares = hn::BitCast(tag, hn::LoadDup128(bytes, DomWdeg::share_by_count.data()));
  constexpr int for_two_places = Reach::for_three_places + Reach::more_for_two_places;
  BestCell best;
  for (int row = 0, cell = 0; row < n; ++row)
    for (int column = n; column < 2 * n; ++column, ++cell) {
      const Vector span = spans[cell];
      const Vector ends = hn::AndNot(hn::ShiftRight<1>(span) & (span + span), span);
      Vector to_try = ends;
      Vector by_value = all(1);
      const auto prefer_but = [&](Vector plentiful, int points) HWY_ATTR {
        const Vector scarce = hn::AndNot(plentiful, ends);
        const hn::Mask<Tag> is_none = scarce == zero();
        to_try = hn::IfThenElse(is_none, to_try, scarce);
        by_value = hn::IfThenElse(is_none, by_value, all(1 + points));
      };
      prefer_but(over_three[row] & over_three[column], Reach::for_three_places);
      prefer_but(over_two[row] & over_two[column], for_two_places);
      prefer_but(over_two[row] | over_two[column], 2 * for_two_places);

      Vector count = count_bits_in_lanes(domains[cell]);
      if constexpr (is_long) count = hn::Min(count, all(15));
      const Vector share = look_up_bytes(shares, hn::ShiftLeft<8>(count));
      const Vector reach = count_bits_in_lanes(span) * by_signs[cell] * by_value;
      const Vector score = hn::MulHigh(hn::MulHigh(all(weights[cell]), share), reach);
      best.offer_next(score + hn::Min(share, all(1)), to_try);
    }
  best.write(choices);
}

}  // namespace puzzlesat::native::HWY_NAMESPACE::lanes
HWY_AFTER_NAMESPACE();
