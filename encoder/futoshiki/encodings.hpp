#pragma once

#include "encoder/encoding.hpp"

// docs/encodings.md lists the variables, clauses and sizes of each.
namespace puzzlesat::encoder {

extern const Encoding futoshiki_order;
extern const Encoding futoshiki_pairwise;
extern const Encoding futoshiki_direct;

}  // namespace puzzlesat::encoder
