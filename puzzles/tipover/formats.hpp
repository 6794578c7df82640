#pragma once

#include <array>

#include "puzzles/format.hpp"
#include "puzzles/tipover/tipover.hpp"

// docs/formats.md describes each format.
namespace puzzlesat::tipover {

constexpr int max_height = 1'000'000'000;

// A picture of a game in progress marks each fallen crate with the next of these. T is the target.
constexpr std::string_view tip_marks = "abcdefghijklmnopqrsuvwxyz";

extern const FormatOf<TipOver> board_format;
extern const FormatOf<TipOver> heights_format;

inline constexpr std::array all_formats{&heights_format, &board_format};

// Throws Error if the fields are no board.
TipOver board_in(const Fields& fields);

// A cell as the project's own format writes it: ".", "3", "@2", "T".
std::string cell_text(const TipOver& board, Point cell);

}  // namespace puzzlesat::tipover
