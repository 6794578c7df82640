#pragma once

#include <array>

#include "puzzles/adjacent/adjacent.hpp"
#include "puzzles/format.hpp"

// docs/formats.md describes each format.
namespace puzzlesat::adjacent {

extern const FormatOf<Adjacent> unequal_format;
extern const FormatOf<Adjacent> grid_format;

// In the order in which they are tried.
inline constexpr std::array all_formats{&unequal_format, &grid_format};

std::shared_ptr<const Puzzle> from_fields(const Fields& fields);

}  // namespace puzzlesat::adjacent
