// One round of inference on a Sudoku of order 9, for a search node in each lane. It has no branch,
// and no lane looks at another.
//
// It has no include guard, since a kernel includes it once for each target, after band_rules.hpp.
HWY_BEFORE_NAMESPACE();
namespace puzzlesat::native::HWY_NAMESPACE::lanes {

constexpr int sudoku_lane_count = 16;

// A node is some sets of cells, each of three words. The first nine are the places of the values.
constexpr int open_set = 9;   // The cells with several values.
constexpr int pair_set = 10;  // The cells with just two. Each round works these out anew.

template <class Word, int set_count>
using CellSets = std::array<std::array<Word, 3>, set_count>;

struct alignas(64) SudokuLanes {
  CellSets<std::array<std::uint32_t, sudoku_lane_count>, pair_set + 1> sets;
};

struct RoundResult {
  LaneSet failed = 0;
  LaneSet changed = 0;  // In these, a cell has got its value.
};

// For as many lanes as Tag has, from `first_lane` on.
//
// Say that a lane has no open cell, and neither fails nor changes. Then each value has a pairing in
// each band and stack, and no cell is left over for a tenth place. So that lane has a solution.
template <class Tag>
HWY_NOINLINE RoundResult run_round(SudokuLanes& nodes, int first_lane) {
  using Rules = BandRules<Tag>;
  using Vector = typename Rules::Vector;
  using Bands = typename Rules::Bands;
  const Tag tag;
  const auto at = [&](int set, int band) HWY_ATTR { return &nodes.sets[set][band][first_lane]; };
  const auto load = [&](int set) HWY_ATTR {
    return Bands{hn::Load(tag, at(set, 0)), hn::Load(tag, at(set, 1)), hn::Load(tag, at(set, 2))};
  };

  // A value takes the cells that are its only places in their rows.
  const Bands was_open = load(open_set);
  Bands taken{hn::Zero(tag), hn::Zero(tag), hn::Zero(tag)};
  std::array<Bands, 9> places;
  std::array<Bands, 9> own;
  for (int value = 0; value < 9; ++value) {
    Bands left = load(value);
    Rules::prune(left, was_open);
    for (int band = 0; band < 3; ++band) {
      places[value][band] = hn::AndNot(taken[band], left[band]);
      own[value][band] = Rules::alone_in_rows(places[value][band]);
      taken[band] |= own[value][band];
    }
  }

  // The other values lose those cells.
  Vector has_a_place = Rules::all(guards);  // The guard of each row in which all values have.
  Vector has_a_value = Rules::all(whole_band);
  Vector newly_closed = hn::Zero(tag);
  for (int band = 0; band < 3; ++band) {
    std::array<Vector, 3> more_than{hn::Zero(tag), hn::Zero(tag), hn::Zero(tag)};
    for (int value = 0; value < 9; ++value) {
      const Vector cells = own[value][band] | hn::AndNot(taken[band], places[value][band]);
      hn::Store(cells, tag, at(value, band));
      more_than[2] |= more_than[1] & cells;
      more_than[1] |= more_than[0] & cells;
      more_than[0] |= cells;
      has_a_place &= cells + Rules::all(whole_band);
    }
    hn::Store(more_than[1], tag, at(open_set, band));
    hn::Store(more_than[1] ^ more_than[2], tag, at(pair_set, band));
    has_a_value &= more_than[0];
    newly_closed |= was_open[band] ^ more_than[1];
  }
  const auto fails =
      hn::Or(has_a_place != Rules::all(guards), has_a_value != Rules::all(whole_band));
  return {lanes_where(tag, fails) << first_lane, nonzero_lanes(tag, newly_closed) << first_lane};
}

}  // namespace puzzlesat::native::HWY_NAMESPACE::lanes
HWY_AFTER_NAMESPACE();
