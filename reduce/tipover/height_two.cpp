// Gadgets in which every crate is upright and of height 2. A wire has one on every third cell, so
// that each fall touches the next. The claim and the relay were found by a computer search.
//
// No crate is there to block another. So these gadgets would hold even if crates could fall through
// each other, as long as two falls never overlap. The tests try every such chain of falls.
#include <array>

#include "reduce/tipover/gadgets.hpp"

namespace puzzlesat::reduce {
namespace {

// A claim covers the top or the bottom row, in column 6. A relay's lanes cover the same cells.
// clang-format off
constexpr auto low_claim_rows = std::to_array<std::string_view>({
    "............",
    ".......2....",
    "......2.....",
    "....2.......",
    "2..2...2.2..",
    ".......2....",
    "............",
    "...2.....2..",
    ".....2...2..",
    "............",
    "....2..2....",
    ".........2..",
    "...2...2....",
    "............",
    "....2.2..2..",
    "..2.......2.",
    "2......2.2..",
    "....2.......",
    "......2.....",
    ".......2....",
    "............"});

constexpr auto low_stop_rows = std::to_array<std::string_view>({
    "", "", "......0", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""});

constexpr auto low_relay_rows = std::to_array<std::string_view>({
    "........................",
    ".....2..........22......",
    "......2...2..2....2.....",
    "........2......2........",
    ".....2..................",
    "2..2..............2..2..",
    ".....2....2.............",
    "........2...2..2........",
    "......2...........2.....",
    ".....2..........22......",
    "........................"});
// clang-format on

constexpr int low_track_offset = 6;

// The crate after the last slot is first reached from its own track.
std::optional<bool> is_on_upper_low_track(Point crate, int width) {
  if (crate.column != width || std::abs(crate.row) != low_track_offset) return std::nullopt;
  return crate.row < 0;
}

}  // namespace

const GadgetSet& height_two_gadgets() {
  static const GadgetSet gadgets{.band_pitch = 30,
                                 .track_offset = low_track_offset,
                                 .claim_reach = 10,
                                 .edge_rows = 9,
                                 .slot_width = 12,
                                 .wire_height = 2,
                                 .wire_step = 3,
                                 .claim = low_claim_rows,
                                 .stop = low_stop_rows,
                                 .relay = low_relay_rows,
                                 .is_on_upper_track = is_on_upper_low_track};
  return gadgets;
}

}  // namespace puzzlesat::reduce
