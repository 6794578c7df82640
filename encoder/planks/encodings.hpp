#pragma once

#include "encoder/encoding.hpp"

// docs/encodings.md lists its variables, clauses and size.
namespace puzzlesat::encoder {

extern const Encoding planks_steps;

}  // namespace puzzlesat::encoder
