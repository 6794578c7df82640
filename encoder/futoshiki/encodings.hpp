#pragma once

#include "encoder/encoding.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"

// docs/encodings.md lists the variables, clauses and sizes of each.
namespace puzzlesat::encoder {

extern const Encoding<futoshiki::Futoshiki> futoshiki_order;
extern const Encoding<futoshiki::Futoshiki> futoshiki_pairwise;
extern const Encoding<futoshiki::Futoshiki> futoshiki_direct;
extern const Encoding<futoshiki::Futoshiki> futoshiki_support;
extern const Encoding<futoshiki::Futoshiki> futoshiki_log;

}  // namespace puzzlesat::encoder
