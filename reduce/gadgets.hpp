#pragma once

#include <span>
#include <string_view>

#include "puzzles/tipover/tipover.hpp"

// The pieces of which the reduction builds its boards. docs/reductions.md says why they work.
namespace puzzlesat::reduce {

struct Gadget {
  std::string_view name;
  std::span<const std::string_view> rows;  // Its middle row goes on the row that it is stamped at.
};

constexpr int band_pitch = 16;   // Rows from one variable to the next.
constexpr int track_offset = 3;  // Rows from the middle of a band to each of its tracks.
constexpr int slot_width = 6;    // A clause's column has a slot for each track.
constexpr int column_width = 2 * slot_width;

// Both tracks run straight through.
extern const Gadget tracks;

// On the upper track a tall crate must be tipped north or south. The lower track has a gap for that
// fall to pass, and a short crate to bridge it. Mirrored, it serves the lower track.
extern const Gadget claim;

// Keeps the tall crate of a claim from falling north; mirrored, south.
extern const Gadget stop;

// The way back between two bands, in a column that carries nothing.
extern const Gadget wire;

// The way back by one of two lanes. A fall from the band above blocks the upper lane, and the lower
// lane blocks falls from the band below.
extern const Gadget relay;

// Puts a gadget on the board, with its left edge and middle row at `anchor`. Rows off the board are
// left out: the edge stops a fall as well as a crate does.
void stamp(tipover::TipOver& board, const Gadget& gadget, Point anchor, bool mirrored = false);

}  // namespace puzzlesat::reduce
