#pragma once

#include "encoder/encoding.hpp"
#include "puzzles/grid/model.hpp"

// docs/encodings.md lists the variables, clauses and sizes of each.
namespace puzzlesat::encoder {

extern const Encoding<grid::Model> grid_order;
extern const Encoding<grid::Model> grid_pairwise;
extern const Encoding<grid::Model> grid_direct;
extern const Encoding<grid::Model> grid_support;
extern const Encoding<grid::Model> grid_log;

}  // namespace puzzlesat::encoder
