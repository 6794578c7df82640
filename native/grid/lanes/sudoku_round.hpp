// One round of inference on a Sudoku of order 9, for a search node in each lane. It has no branch,
// and no lane looks at another.
//
// It has no include guard, since a kernel includes it once for each target, after band_rules.hpp.
HWY_BEFORE_NAMESPACE();
namespace puzzlesat::native::HWY_NAMESPACE::lanes {

constexpr int sudoku_lane_count = 16;

// The words of a node: the places of each value, and the cells that have several values.
constexpr int word_of(int value, int band) { return 3 * value + band; }
constexpr int open_word(int band) { return word_of(9, band); }
constexpr int node_words = open_word(3);
// A round also notes the cells that have just two.
constexpr int pairs_word(int band) { return word_of(10, band); }

struct alignas(64) SudokuLanes {
  std::array<std::array<std::uint32_t, sudoku_lane_count>, pairs_word(3)> words;
};

struct RoundResult {
  LaneSet failed = 0;
  LaneSet changed = 0;  // In these, a cell has got its value.
};

// For as many lanes as Tag has, from `first_lane` on.
template <class Tag>
class SudokuRound {
 public:
  HWY_INLINE SudokuRound(SudokuLanes& nodes, int first_lane)
      : nodes_(nodes), first_lane_(first_lane) {}

  HWY_INLINE RoundResult run() {
    Bands placed{zero(), zero(), zero()};
    std::array<Bands, 9> placed_up_to;  // By each value and those before it.
    Vector filled = Rules::all(guards);
    // Three values go through each step together, so that the processor has independent work.
    for (int first = 0; first < 9; first += 3) {
      std::array<Bands, 3> places;
      for (int at = 0; at < 3; ++at) places[at] = after_naked_singles(first + at, placed);
      for (Bands& bands : places) Rules::pair_rows_with_boxes(bands);
      for (Bands& bands : places) Rules::pair_columns_with_boxes(bands);
      for (int at = 0; at < 3; ++at) {
        place_hidden_singles(first + at, places[at], placed, filled);
        placed_up_to[first + at] = placed;
      }
    }
    Vector faults = hn::Xor(filled, Rules::all(guards));
    Vector changes = zero();
    for (int band = 0; band < 3; ++band) tally(band, placed, placed_up_to, faults, changes);
    return {nonzero_lanes(tag, faults) << first_lane_, nonzero_lanes(tag, changes) << first_lane_};
  }

 private:
  using Rules = BandRules<Tag>;
  using Vector = typename Rules::Vector;
  using Bands = typename Rules::Bands;
  static constexpr Tag tag{};

  static HWY_INLINE Vector zero() { return hn::Zero(tag); }
  HWY_INLINE Vector load(int word) const { return hn::Load(tag, &nodes_.words[word][first_lane_]); }
  HWY_INLINE void store(int word, Vector v) { hn::Store(v, tag, &nodes_.words[word][first_lane_]); }

  HWY_INLINE Bands after_naked_singles(int value, const Bands& placed) const {
    Bands places;
    for (int band = 0; band < 3; ++band) {
      const Vector cells = load(word_of(value, band));
      const Vector lost = Rules::lost_to_naked_singles(cells, load(open_word(band)));
      places[band] = hn::AndNot(lost | placed[band], cells);
    }
    return places;
  }

  // A cell that is alone in its box gets the value. `filled` loses the guard of an empty box.
  HWY_INLINE void place_hidden_singles(int value, const Bands& places, Bands& placed,
                                       Vector& filled) {
    for (int band = 0; band < 3; ++band) {
      const Vector cells = hn::AndNot(placed[band], places[band]);
      filled &= Rules::carried(places[band]);
      placed[band] |= hn::AndNot(Rules::boxes_with_several(places[band]), cells);
      store(word_of(value, band), cells);
    }
  }

  // Each value loses the cells that later values have taken, and the values of each cell are
  // counted.
  HWY_INLINE void tally(int band, const Bands& placed, const std::array<Bands, 9>& placed_up_to,
                        Vector& faults, Vector& changes) {
    Vector once = zero();
    Vector twice = zero();
    Vector thrice = zero();
    for (int value = 0; value < 9; ++value) {
      const Vector taken_later = hn::AndNot(placed_up_to[value][band], placed[band]);
      const Vector cells = hn::AndNot(taken_later, load(word_of(value, band)));
      store(word_of(value, band), cells);
      thrice |= twice & cells;
      twice |= once & cells;
      once |= cells;
    }
    faults |= once ^ Rules::all(whole_band);
    changes |= twice ^ load(open_word(band));
    store(open_word(band), twice);
    store(pairs_word(band), hn::AndNot(thrice, twice));
  }

  SudokuLanes& nodes_;
  int first_lane_;
};

}  // namespace puzzlesat::native::HWY_NAMESPACE::lanes
HWY_AFTER_NAMESPACE();
