#pragma once

#include "draw/shapes.hpp"
#include "puzzles/tipover/tipover.hpp"

// The parts of a picture of a TipOver board.
namespace puzzlesat::draw {

// The floor, the flat crates and the target, with no caption.
Scene tipover_ground(const tipover::TipOver& board);

std::string upright(const tipover::TipOver& board, Point cell);
std::string fallen(const tipover::TipOver& board, const tipover::Tip& tip, int number);

}  // namespace puzzlesat::draw
