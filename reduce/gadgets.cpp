#include "reduce/gadgets.hpp"

#include <array>

namespace puzzlesat::reduce {
namespace {

// clang-format off
constexpr auto tracks_rows = std::to_array<std::string_view>({
    "111111",
    "......",
    "......",
    "......",
    "......",
    "......",
    "111111"});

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

constexpr auto wire_rows = std::to_array<std::string_view>({
    "111111111111"});

constexpr auto relay_rows = std::to_array<std::string_view>({
    "1.........91",
    "1..........1",
    "1.........91"});
// clang-format on

}  // namespace

const Gadget tracks{"tracks", tracks_rows};
const Gadget claim{"claim", claim_rows};
const Gadget stop{"stop", stop_rows};
const Gadget wire{"wire", wire_rows};
const Gadget relay{"relay", relay_rows};

void stamp(tipover::TipOver& board, const Gadget& gadget, Point anchor, bool mirrored) {
  const int middle = static_cast<int>(gadget.rows.size()) / 2;
  for (int row = 0; row < std::ssize(gadget.rows); ++row)
    for (int column = 0; column < std::ssize(gadget.rows[row]); ++column) {
      const Point cell{anchor.row + (mirrored ? middle - row : row - middle),
                       anchor.column + column};
      const char mark = gadget.rows[row][column];
      if (mark != '.' && board.is_inside(cell)) board.heights[board.index(cell)] = mark - '0';
    }
}

}  // namespace puzzlesat::reduce
