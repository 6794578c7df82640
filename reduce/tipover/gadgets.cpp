#include "reduce/tipover/gadgets.hpp"

#include <array>

namespace puzzlesat::reduce {
namespace {

// clang-format off


constexpr auto claim_rows = std::to_array<std::string_view>({
    "......",
    "......",
    "1...11",
    "1...1.",
    "1..11.",
    "117.1.",
    "...11.",
    "......",
    "3...11",
    "......",
    "1....."});

constexpr auto stop_rows = std::to_array<std::string_view>({
    "..1", "", "", "", "", "", "", "", "", "", "", "", ""});



constexpr auto relay_rows = std::to_array<std::string_view>({
    "1.........91",
    "1..........1",
    "1.........91"});
// clang-format on

constexpr int slot_width = 6;
constexpr int track_offset = 3;

// The tall crate of a left slot is on the upper track, and its short crate on the lower one. In a
// right slot it is the other way round.
std::optional<bool> is_on_upper_track(Point crate, int /*width*/) {
  if (std::abs(crate.row) > track_offset) return std::nullopt;
  return crate.row == 0 ? crate.column % (2 * slot_width) < slot_width : crate.row < 0;
}

}  // namespace

const GadgetSet& any_height_gadgets() {
  static const GadgetSet gadgets{.band_pitch = 16,
                                 .track_offset = track_offset,
                                 .claim_reach = 7,
                                 .edge_rows = track_offset,
                                 .slot_width = slot_width,
                                 .wire_height = 1,
                                 .wire_step = 1,
                                 .claim = claim_rows,
                                 .stop = stop_rows,
                                 .relay = relay_rows,
                                 .is_on_upper_track = is_on_upper_track};
  return gadgets;
}

void stamp(tipover::TipOver& board, Gadget gadget, Point anchor, bool mirrored) {
  const int middle = static_cast<int>(gadget.size()) / 2;
  for (int row = 0; row < std::ssize(gadget); ++row)
    for (int column = 0; column < std::ssize(gadget[row]); ++column) {
      const Point cell{anchor.row + (mirrored ? middle - row : row - middle),
                       anchor.column + column};
      const char mark = gadget[row][column];
      if (mark != '.' && board.is_inside(cell)) board.heights[board.index(cell)] = mark - '0';
    }
}

}  // namespace puzzlesat::reduce
