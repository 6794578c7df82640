#pragma once

#include <array>

#include "puzzles/format.hpp"
#include "puzzles/planks/planks.hpp"

// docs/formats.md describes each format.
namespace puzzlesat::planks {

extern const FormatOf<Planks> picture_format;
extern const FormatOf<Planks> size_map_format;

inline constexpr std::array all_formats{&size_map_format, &picture_format};

std::shared_ptr<const Puzzle> from_fields(const Fields& fields);

}  // namespace puzzlesat::planks
