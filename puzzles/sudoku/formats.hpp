#pragma once

#include <array>

#include "puzzles/format.hpp"
#include "puzzles/sudoku/sudoku.hpp"

// docs/formats.md describes each format. A Sudoku can also come in any notation of Futoshiki.
namespace puzzlesat::sudoku {

extern const FormatOf<Sudoku> solo_format;
extern const FormatOf<Sudoku> line_format;
extern const FormatOf<Sudoku> grid_format;

// In the order in which they are tried.
inline constexpr std::array all_formats{&solo_format, &line_format, &grid_format};

extern const Borrowing from_futoshiki;

std::shared_ptr<const Puzzle> from_fields(const Fields& fields);

// Whether the grid format can draw its boxes and its signs.
bool can_be_drawn(const Sudoku& puzzle);

}  // namespace puzzlesat::sudoku
