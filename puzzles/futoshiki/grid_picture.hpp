#pragma once

#include <string>
#include <vector>

#include "puzzles/format.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"

// The two ways to read a picture of a grid.
namespace puzzlesat::futoshiki {

struct PictureLine {
  Line source;
  std::string text;  // With tabs expanded.
};
using Picture = std::vector<PictureLine>;

constexpr bool is_cell_mark(char c) { return is_digit(c) || c == '.' || c == '_'; }
constexpr bool is_horizontal_sign(char c) { return c == '<' || c == '>'; }
constexpr bool is_vertical_sign(char c) { return c == '^' || c == 'v' || c == 'V'; }

// Every cell is written, at any pitch. With `aligned` the rows must line up with each other.
Futoshiki read_marked_grid(const Picture& picture, bool aligned);

// Whether the picture has one character a cell and leaves some cells as spaces.
bool has_space_blanks(const Picture& picture);

// Cells stand on every second column of every second line, and a space is a blank.
// Its edges are then a guess, which `reading` is told of.
Futoshiki read_spaced_grid(const Picture& picture, Reading& reading, bool is_sheet);

}  // namespace puzzlesat::futoshiki
