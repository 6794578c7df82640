#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "puzzles/tipover/tipover.hpp"

// The pieces of which the reductions build their boards. docs/reductions.md says why they work.
namespace puzzlesat::reduce {

// Rows of heights. A dot leaves a cell as it is, and 0 clears it.
using Gadget = std::span<const std::string_view>;

struct GadgetSet {
  int band_pitch;    // Rows from one variable to the next.
  int track_offset;  // Rows from the middle of a band to each of its tracks.
  int claim_reach;   // Rows from there to the lane of a relay that a claim blocks.
  int edge_rows;     // Rows from the middle of the first band to the edge of the board.
  int slot_width;    // A clause's column has a slot for each track.

  // A wire has a crate of this height on every so many cells.
  int wire_height;
  int wire_step;

  // To pass on the upper track, the tipper must make a fall that blocks a lane of the relay to the
  // north or of that to the south. The lower track is free. Mirrored, it serves the lower track.
  Gadget claim;

  // Takes the north from a claim's choice; mirrored, the south.
  Gadget stop;

  // The way back between two bands, by one of two lanes. A claim from the band above blocks the
  // upper lane, and the lower lane blocks the claims from below.
  Gadget relay;

  // Whether a tip shows that the tipper crosses a band by its upper track or by its lower one. The
  // crate is given from the middle of the band's first slot, and `width` is that of all slots.
  std::optional<bool> (*is_on_upper_track)(Point crate, int width);

  int column_width() const { return 2 * slot_width; }
};

// Flat crates as wires, and towers of up to 9.
const GadgetSet& any_height_gadgets();

// Upright crates of height 2, and nothing else.
const GadgetSet& height_two_gadgets();

// Puts a gadget on the board, with its left edge and middle row at `anchor`. Rows off the board are
// left out: the edge stops a fall as well as a crate does.
void stamp(tipover::TipOver& board, Gadget gadget, Point anchor, bool mirrored = false);

}  // namespace puzzlesat::reduce
