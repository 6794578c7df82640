#pragma once

#include "encoder/encoding.hpp"
#include "puzzles/planks/planks.hpp"

// docs/encodings.md lists its variables, clauses and size.
namespace puzzlesat::encoder {

extern const Encoding<planks::Planks> planks_steps;

}  // namespace puzzlesat::encoder
