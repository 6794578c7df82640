// One node of a Sudoku's search, outside the lanes.
//
// It has no include guard, since a kernel includes it once for each target, after sudoku_round.hpp.
HWY_BEFORE_NAMESPACE();
namespace puzzlesat::native::HWY_NAMESPACE::lanes {

// A set of cells in one number, with 32 bits for each band.
using Cells = WideMask;

struct BitFacts {
  Cells unit_mates;
  int cell;
};

// For each bit of such a set.
constexpr auto bit_facts = [] {
  const auto bit_of = [](int row, int column) {
    return row / 3 * 32 + row % 3 * row_stride + column;
  };
  std::array<BitFacts, 96> table{};
  for (int row = 0; row < 9; ++row)
    for (int column = 0; column < 9; ++column) {
      BitFacts& facts = table[bit_of(row, column)];
      facts.cell = 9 * row + column;
      for (int at = 0; at < 9; ++at)
        facts.unit_mates |= bit<Cells>(bit_of(row, at)) | bit<Cells>(bit_of(at, column)) |
                            bit<Cells>(bit_of(row / 3 * 3 + at / 3, column / 3 * 3 + at % 3));
    }
  return table;
}();

// Reads and changes the node in one lane.
class LaneNode {
 public:
  using Saved = CellSets<std::uint32_t, open_set + 1>;

  HWY_INLINE LaneNode(SudokuLanes& nodes, std::size_t lane) : nodes_(nodes), lane_(lane) {}

  HWY_INLINE void restore(const Saved& saved) {
    for (int set = 0; set <= open_set; ++set)
      for (int band = 0; band < 3; ++band) word(set, band) = saved[set][band];
  }

  HWY_INLINE bool is_full() const { return cells_of(open_set) == 0; }

  // This node goes on with one value of a cell, and `rest` becomes the node without that value.
  HWY_INLINE void split(Saved& rest) {
    for (int set = 0; set <= open_set; ++set)
      for (int band = 0; band < 3; ++band) rest[set][band] = word(set, band);
    const int chosen = choose();
    const int band = chosen / 32;
    const std::uint32_t cell = 1U << chosen % 32;
    unsigned values = 0;
    for (int value = 8; value >= 0; --value)
      values = 2 * values + static_cast<unsigned>((word(value, band) & cell) != 0);
    const unsigned untried = values & (values - 1);
    rest[lowest(values)][band] ^= cell;
    word(open_set, band) ^= cell;
    if (at_most_one(untried)) rest[open_set][band] ^= cell;
    for (const int value : Members(untried)) word(value, band) ^= cell;
  }

  HWY_INLINE Solution solution() const {
    Solution cells(81);
    for (int value = 0; value < 9; ++value)
      for (int band = 0; band < 3; ++band) {
        std::uint32_t places = word(value, band);
        for (int row = 0; row < 3; ++row, places &= places - 1)
          cells[bit_facts[32 * band + std::countr_zero(places)].cell] = value + 1;
      }
    return cells;
  }

 private:
  HWY_INLINE std::uint32_t& word(int set, int band) const { return nodes_.sets[set][band][lane_]; }

  HWY_INLINE Cells cells_of(int set) const {
    return (word(set, 0) | Mask{word(set, 1)} << 32) | Cells{word(set, 2)} << 64;
  }

  // Nearly always some cell has just two values.
  HWY_INLINE Cells with_fewest_values() const {
    if (const Cells pairs = cells_of(pair_set); pairs != 0) return pairs;
    std::array<Cells, 5> at_least{~Cells{0}};
    for (int value = 0; value < 9; ++value)
      for (int count = 4; count > 0; --count)
        at_least[count] |= at_least[count - 1] & cells_of(value);
    const Cells triples = at_least[3] & ~at_least[4];
    return triples != 0 ? triples : at_least[4];
  }

  // Of the cells with the fewest values, the one that shares a unit with the most open cells.
  HWY_INLINE int choose() const {
    const Cells open = cells_of(open_set);
    const Cells fewest = with_fewest_values();
    int best = 0;  // The score, and then the cell.
    for (const int offset : {0, 64})
      for (const int member : Members(static_cast<Mask>(fewest >> offset))) {
        const int score = size_of(bit_facts[offset + member].unit_mates & open);
        best = std::max(best, score << 8 | (offset + member));
      }
    return best & 255;
  }

  SudokuLanes& nodes_;
  std::size_t lane_;
};

}  // namespace puzzlesat::native::HWY_NAMESPACE::lanes
HWY_AFTER_NAMESPACE();
