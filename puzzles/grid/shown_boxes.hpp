#pragma once

#include "puzzles/grid/model.hpp"
#include "puzzles/grid/table_lines.hpp"

// The boxes that the text of a grid shows by its lines or its gaps.
namespace puzzlesat::grid {

// Where one row is parted, by the number of cells before each place.
struct Dividers {
  Line line;
  std::vector<int> places;
};

// From the bars in each row, and the numbers of rows above each rule. It is 0 × 0 if there are no
// bars, or if they stand between all cells. Throws InputError if the lines make no boxes.
Box drawn_box(const std::vector<Dividers>& bars, const std::vector<int>& rules);

// From wider gaps in each row, or from the breaks between rows. It is 0 × 0 unless those are even.
Box spaced_box(const std::vector<WrittenRow>& rows, const std::vector<int>& breaks);

}  // namespace puzzlesat::grid
