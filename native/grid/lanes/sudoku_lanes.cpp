// Depth-first search with several nodes at a time. All lanes go through a round of inference
// together. A lane that has come to rest branches, and an idle lane takes a node from the stack.
#include "native/grid/lanes/sudoku_lanes.hpp"

#include "base/bits.hpp"

#define PUZZLESAT_WIDE_TARGET HWY_AVX3
#include "native/grid/vector_target.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "native/grid/lanes/sudoku_lanes.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h.
#include <hwy/highway.h>

#if PUZZLESAT_HAS_VECTORS
#include "native/grid/lanes/lane_set.hpp"
// Each of these builds on those before it.
#include "native/grid/lanes/band_rules.hpp"
#include "native/grid/lanes/sudoku_root.hpp"
#include "native/grid/lanes/sudoku_round.hpp"
#endif

HWY_BEFORE_NAMESPACE();
namespace puzzlesat::native::HWY_NAMESPACE {

#if PUZZLESAT_HAS_VECTORS
namespace lanes {

// A position is 32 × the band + the bit.
constexpr auto position_of_cell = [] {
  std::array<std::uint8_t, 81> positions{};
  for (int row = 0; row < 9; ++row)
    for (int column = 0; column < 9; ++column)
      positions[9 * row + column] = row / 3 * 32 + column / 3 * 10 + row % 3 * 3 + column % 3;
  return positions;
}();

constexpr auto cell_at_position = [] {
  std::array<std::uint8_t, 96> cells{};
  for (int cell = 0; cell < 81; ++cell) cells[position_of_cell[cell]] = cell;
  return cells;
}();

constexpr auto peers_of_position = [] {
  std::array<WideMask, 96> peers{};
  for (int a = 0; a < 81; ++a)
    for (int b = 0; b < 81; ++b)
      if (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3))
        peers[position_of_cell[a]] |= bit<WideMask>(position_of_cell[b]);
  return peers;
}();

class SudokuSearch {
 public:
  HWY_INLINE SudokuSearch(const grid::Model& puzzle, NodeLimit& limit) : limit_(limit) {
    SudokuRoot root;
    for (int band = 0; band < 3; ++band)
      for (int cell = 0; cell < 27; ++cell)
        root.give(band, position_of_cell[cell], puzzle.givens[27 * band + cell]);
    root.propagate();
    for (int band = 0; band < 3; ++band) {
      for (int value = 0; value < 9; ++value)
        nodes_.words[word_of(value, band)].fill(root.places(value, band));
      nodes_.words[open_word(band)].fill(root.open(band));
    }
  }

  void run() {
    limit_.count_nodes(1);
    for (LaneSet busy = 1; busy != 0 && !limit_.is_reached();) {
      const auto [failed, changed] = run_round(busy);
      limit_.count_conflicts(size_of(busy & failed));
      busy &= ~failed;
      for (const int lane : Members(busy & ~changed)) {
        if (cells_in(lane, open_word(0)) != 0) {
          branch(lane);
          continue;
        }
        const bool wants_more = limit_.found(solution_in(lane));
        if (!wants_more) return;
        busy &= ~bit(lane);
      }
      busy = refill(busy);
    }
  }

 private:
  using Node = std::array<std::uint32_t, node_words>;
  static constexpr int few_lanes = 4;

  // The smallest vector that holds all busy lanes is the quickest.
  HWY_INLINE RoundResult run_round(LaneSet busy) {
    limit_.spend(4);
    if (busy < bit(few_lanes)) return run_round_of<hn::FixedTag<std::uint32_t, few_lanes>>(0);
    using Widest = hn::ScalableTag<std::uint32_t>;
    constexpr int width = hn::MaxLanes(Widest());
    RoundResult result;
    for (int first = 0; first < sudoku_lane_count; first += width) {
      if ((busy >> first & first_bits(width)) == 0) continue;
      const RoundResult part = run_round_of<Widest>(first);
      result.failed |= part.failed;
      result.changed |= part.changed;
    }
    return result;
  }

  template <class Tag>
  HWY_NOINLINE RoundResult run_round_of(int first_lane) {
    return SudokuRound<Tag>(nodes_, first_lane).run();
  }

  // The positions in the three words from that one on.
  HWY_INLINE WideMask cells_in(int lane, int word) const {
    const Mask upper_bands = nodes_.words[word][lane] | Mask{nodes_.words[word + 1][lane]} << 32;
    return upper_bands | WideMask{nodes_.words[word + 2][lane]} << 64;
  }

  // For a node that has no cell with two values: those with three, or else all open ones.
  WideMask next_best_cells(int lane) const {
    std::array<WideMask, 5> at_least{~WideMask{0}};
    for (int value = 0; value < 9; ++value)
      for (int count = 4; count > 0; --count)
        at_least[count] |= at_least[count - 1] & cells_in(lane, word_of(value, 0));
    const WideMask triples = at_least[3] & ~at_least[4];
    return triples != 0 ? triples : at_least[4];
  }

  // Of these cells, the one with the most open peers. Cleverer choices cost more than they save.
  HWY_INLINE int best_position(int lane, WideMask cells) const {
    const WideMask open = cells_in(lane, open_word(0));
    int best = 0;  // The score, and then the position.
    const auto rate = [&](int position) HWY_ATTR {
      best = std::max(best, size_of(peers_of_position[position] & open) << 8 | position);
    };
    for (const int position : Members(static_cast<Mask>(cells))) rate(position);
    for (const int position : Members(upper_half(cells))) rate(64 + position);
    return best & 255;
  }

  // The lane goes on with the lowest value of a cell, and the stack gets the node without it.
  HWY_INLINE void branch(int lane) {
    limit_.count_decisions(1);
    limit_.count_nodes(1);
    const WideMask pairs = cells_in(lane, pairs_word(0));
    const int position = best_position(lane, pairs != 0 ? pairs : next_best_cells(lane));
    const int band = position / 32;
    const std::uint32_t other_cells = ~(1U << position % 32);
    unsigned values = 0;
    for (int value = 0; value < 9; ++value)
      values |= (nodes_.words[word_of(value, band)][lane] >> position % 32 & 1) << value;

    if (height_ == stack_.size()) stack_.resize(2 * height_ + few_lanes);
    Node& rest = stack_[height_];
    ++height_;
    for (int word = 0; word < node_words; ++word) rest[word] = nodes_.words[word][lane];
    rest[word_of(lowest(values), band)] &= other_cells;
    if (pairs != 0) {
      rest[open_word(band)] &= other_cells;
      nodes_.words[word_of(highest(values), band)][lane] &= other_cells;
    } else {
      for (const int value : Members(values & (values - 1)))
        nodes_.words[word_of(value, band)][lane] &= other_cells;
    }
    nodes_.words[open_word(band)][lane] &= other_cells;
  }

  // A Sudoku with many solutions may be over at its first leaf, so few lanes dive for that.
  HWY_INLINE LaneSet refill(LaneSet busy) {
    const int usable = limit_.leaves() == 0 ? few_lanes : sudoku_lane_count;
    for (const int lane : Members(~busy & first_bits(usable))) {
      if (height_ == 0) break;
      --height_;
      limit_.count_nodes(1);
      const Node& node = stack_[height_];
      for (int word = 0; word < node_words; ++word) nodes_.words[word][lane] = node[word];
      busy |= bit(lane);
    }
    return busy;
  }

  HWY_INLINE Solution solution_in(int lane) const {
    Solution cells(81);
    for (int value = 0; value < 9; ++value)
      for (int band = 0; band < 3; ++band) {
        std::uint32_t places = nodes_.words[word_of(value, band)][lane];
        for (int box = 0; box < 3; ++box, places &= places - 1)
          cells[cell_at_position[32 * band + std::countr_zero(places)]] = value + 1;
      }
    return cells;
  }

  SudokuLanes nodes_;
  NodeLimit& limit_;
  std::vector<Node> stack_;
  std::size_t height_ = 0;
};

}  // namespace lanes

bool search_sudoku(const grid::Model& puzzle, NodeLimit& limit) {
  lanes::SudokuSearch(puzzle, limit).run();
  return true;
}
#else
bool search_sudoku(const grid::Model& /*puzzle*/, NodeLimit& /*limit*/) { return false; }
#endif

}  // namespace puzzlesat::native::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace puzzlesat::native {

bool search_sudoku_in_lanes(const grid::Model& puzzle, NodeLimit& limit, VectorSet set) {
  const bool is_classic = puzzle.box.rows == 3 && puzzle.box.columns == 3 && puzzle.signs.empty() &&
                          puzzle.gaps.empty();
  return is_classic && PUZZLESAT_VERSION_FOR(set, search_sudoku)(puzzle, limit);
}

}  // namespace puzzlesat::native
#endif
