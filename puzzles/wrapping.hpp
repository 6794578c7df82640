#pragma once

#include <string_view>

// Tells the text round a puzzle from the puzzle.
namespace puzzlesat {

// Whether a line is words or decoration (a header, a title, a rule, a code fence) and so cannot be
// a row of any board.
bool is_wrapping(std::string_view content);

// Whether a line of words also holds what looks like a one-line board, and so is no mere title.
bool holds_board_text(std::string_view content);

}  // namespace puzzlesat
