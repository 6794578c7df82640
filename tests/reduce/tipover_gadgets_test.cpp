#include "reduce/tipover/bands.hpp"
#include "talk/formulas.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using reduce::GadgetSet;
using reduce::stamp;
using tipover::Tip;
using tipover::TipOver;

bool can_cross(TipOver board, Point from, Point to, const std::vector<Point>& obstacles = {}) {
  board.start = from;
  board.target = to;
  board.heights[board.index(to)] = 1;
  for (const Point cell : obstacles) board.heights[board.index(cell)] = 1;
  return from == to || fewest_tips(board).has_value();
}

void add_wire(TipOver& board, const GadgetSet& gadgets, int row, int first, int last) {
  for (int column = first; column <= last; column += gadgets.wire_step)
    board.heights[board.index({row, column})] = gadgets.wire_height;
}

// Each set, with the column of a slot in which its claims meet the lanes of the relays.
const std::array sets{std::pair(&reduce::any_height_gadgets(), 2),
                      std::pair(&reduce::height_two_gadgets(), 6)};

// The claim on an open floor between its neighbours' wires, where nothing but its own crates limits
// the falls. Obstacles stand where the lanes of the relays would be.
TEST(TipOverGadgets, AClaimKeepsItsTracksApartAndNeedsAFallOnOne) {
  for (const auto& [gadgets, meeting] : sets)
    for (const bool mirrored : {false, true}) {
      const int middle = gadgets->claim_reach + 3;
      const int west = 4;
      const int east = west + 12 + gadgets->slot_width;
      const int claiming = middle + (mirrored ? 1 : -1) * gadgets->track_offset;
      const int other = 2 * middle - claiming;
      TipOver board(2 * middle + 1, east + 4);
      stamp(board, gadgets->claim, {middle, west + 6}, mirrored);
      for (const int row : {claiming, other}) {
        add_wire(board, *gadgets, row, west, west + 5);
        add_wire(board, *gadgets, row, east - 6, east);
      }
      const Point north{middle - gadgets->claim_reach, west + 6 + meeting};
      const Point south{middle + gadgets->claim_reach, west + 6 + meeting};
      for (const int from : {claiming, other})
        for (const int to : {claiming, other}) {
          EXPECT_EQ(can_cross(board, {from, west}, {to, east}), from == to);
          EXPECT_EQ(can_cross(board, {from, west}, {to, west}), from == to);
        }
      EXPECT_TRUE(can_cross(board, {claiming, west}, {claiming, east}, {north}));
      EXPECT_TRUE(can_cross(board, {claiming, west}, {claiming, east}, {south}));
      EXPECT_TRUE(can_cross(board, {other, west}, {other, east}));

      TipOver stopped = board;
      stamp(stopped, gadgets->stop, {middle, west + 6});
      EXPECT_TRUE(can_cross(stopped, {claiming, west}, {claiming, east}));
      if (gadgets->wire_height > 1) continue;  // There an obstacle could be walked on; see below.
      EXPECT_FALSE(can_cross(stopped, {claiming, west}, {claiming, east}, {south}));
      EXPECT_FALSE(can_cross(board, {claiming, west}, {claiming, east}, {north, south}));
      EXPECT_TRUE(can_cross(board, {other, west}, {other, east}, {north, south}));
      for (const int to : {claiming, other}) {
        EXPECT_FALSE(can_cross(board, {claiming, east}, {to, west}));
        EXPECT_FALSE(can_cross(board, {other, east}, {to, west}));
      }
    }
}

TEST(TipOverGadgets, ARelayNeedsOneFreeLaneAndLeadsOnlyWest) {
  TipOver board(3, 12);
  stamp(board, reduce::any_height_gadgets().relay, {1, 0});
  const Point east{1, 11};
  const Point west{1, 0};
  EXPECT_FALSE(can_cross(board, west, east));
  for (const int upper : {2, 8})
    for (const int lower : {2, 8}) {
      EXPECT_TRUE(can_cross(board, east, west, {{0, upper}}));
      EXPECT_TRUE(can_cross(board, east, west, {{2, lower}}));
      EXPECT_FALSE(can_cross(board, east, west, {{0, upper}, {2, lower}}));
    }
}

// The crates beside a fall of height 2, or beside the crate itself if it does not fall.
std::vector<Point> touched(const TipOver& board, const std::vector<Point>& cells, Point crate) {
  std::vector<Point> crates;
  for (const Point cell : cells)
    for (int direction = 0; direction < 4; ++direction)
      if (const Point next = Tip{cell, direction}.cell(1);
          board.is_inside(next) && board.height(next) > 0 && next != crate &&
          std::ranges::count(cells, next) == 0)
        crates.push_back(next);
  return crates;
}

// Every chain from a crate, in which a fall may pass through crates but not over another fall. A
// real game that reaches a crate contains such a chain to it. It calls visit(end, covered cells).
template <class Visit>
void for_each_chain(const TipOver& board, std::vector<Point> crates, const std::set<Point>& covered,
                    Visit& visit) {
  const Point crate = crates.back();
  visit(crate, covered);
  const auto go_on = [&](const std::vector<Point>& cells, const std::set<Point>& now_covered) {
    for (const Point next : touched(board, cells, crate)) {
      if (std::ranges::count(crates, next) > 0) continue;
      crates.push_back(next);
      for_each_chain(board, crates, now_covered, visit);
      crates.pop_back();
    }
  };
  go_on({crate}, covered);
  for (Tip tip{crate, 0}; tip.direction < 4; ++tip.direction) {
    std::set<Point> more = covered;
    more.insert({tip.cell(1), tip.cell(2)});
    if (more.size() == covered.size() + 2) go_on({tip.cell(1), tip.cell(2)}, more);
  }
}

TEST(HeightTwoGadgets, EveryChainThroughAClaimKeepsItsTrackAndCoversAnEdge) {
  const GadgetSet& gadgets = reduce::height_two_gadgets();
  for (const bool is_stopped : {false, true}) {
    TipOver board(21, 13);
    stamp(board, gadgets.claim, {10, 0});
    if (is_stopped) stamp(board, gadgets.stop, {10, 0});
    for (const int row : {4, 16}) add_wire(board, gadgets, row, 12, 12);
    std::set<std::tuple<int, bool, bool>> passages;
    for (const int row : {4, 16}) {
      const auto visit = [&](Point end, const std::set<Point>& covered) {
        if (end.column != 0 && end.column != 12) return;
        EXPECT_EQ(end.row, row);
        if (end.column == 12)
          passages.emplace(row, covered.contains({0, 6}), covered.contains({20, 6}));
      };
      for_each_chain(board, {{row, 0}}, {}, visit);
    }
    EXPECT_FALSE(passages.contains({4, false, false}));
    EXPECT_TRUE(passages.contains({4, false, true}));
    EXPECT_EQ(passages.contains({4, true, false}), !is_stopped);
    EXPECT_TRUE(passages.contains({16, false, false}));
  }
}

TEST(HeightTwoGadgets, EveryChainThroughARelayCoversBothCellsOfOneEdge) {
  const GadgetSet& gadgets = reduce::height_two_gadgets();
  TipOver board(11, 25);
  stamp(board, gadgets.relay, {5, 0});
  add_wire(board, gadgets, 5, 24, 24);
  std::set<std::pair<bool, bool>> passages;
  const auto visit = [&](Point end, const std::set<Point>& covered) {
    const auto covers = [&](int row) {
      return covered.contains({row, 6}) && covered.contains({row, 18});
    };
    if (end.column == 0) passages.emplace(covers(0), covers(10));
  };
  for_each_chain(board, {{5, 24}}, {}, visit);
  EXPECT_FALSE(passages.contains({false, false}));
  EXPECT_TRUE(passages.contains({true, false}) && passages.contains({false, true}));
  for (const int edge : {0, 10})
    EXPECT_TRUE(can_cross(board, {5, 24}, {5, 0}, {{edge, 6}, {edge, 18}}));
}

// These clauses put every gadget beside, above and below every other.
TEST(HeightTwoGadgets, TouchTheirNeighboursOnlyThroughTheCratesThatTheyShare) {
  const reduce::Bands bands(talk::formula_of({{1, 4},
                                              {-1, 2, -3, -4},
                                              {1, -2, 3},
                                              {-1},
                                              {2},
                                              {-2, 4},
                                              {-3, 4},
                                              {1, 2, 3, 4},
                                              {-1, -2, -3, -4}}),
                            reduce::height_two_gadgets());
  const TipOver& board = bands.puzzle();
  const auto share_per_gadget = [&](Point a, Point b) {
    const auto strip = [](Point cell) {
      return (cell.row + 1) / 30 * 2 + ((cell.row + 1) % 30 > 20 ? 1 : 0);
    };
    const auto [left, right] = std::minmax(a.column, b.column);
    if (left < 3 || right > board.columns - 4) return right <= 3 || left >= board.columns - 4;
    const int width = strip(a) % 2 == 0 ? 12 : 24;
    return strip(a) == strip(b) && (left - 3) / width == std::max(right - 4, left - 3) / width;
  };
  int touches = 0;
  for (int cell = 0; cell < std::ssize(board.heights); ++cell) {
    ASSERT_TRUE(board.heights[cell] == 0 || board.heights[cell] == 2 ||
                board.point(cell) == board.target);
    for (Tip tip{board.point(cell), 0}; board.heights[cell] == 2 && tip.direction < 4;
         ++tip.direction)
      for (const Point next : touched(board, {tip.cell(1), tip.cell(2)}, tip.crate)) {
        ++touches;
        ASSERT_TRUE(share_per_gadget(tip.crate, next)) << to_string(tip.crate) << to_string(next);
      }
  }
  EXPECT_GT(touches, 3000);
}

}  // namespace
}  // namespace puzzlesat::test
