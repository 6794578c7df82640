#pragma once

#include <optional>
#include <vector>

namespace puzzlesat::reduce {

// Fills the zeros of a partial Latin square, row by row, with one bipartite matching a row. It
// makes only a few attempts, so it may fail on a square that can be completed. It cannot fail on a
// row with only empty rows below it and none but full ones above (Hall's theorem).
std::optional<std::vector<int>> complete_latin_square(const std::vector<int>& cells, int order);

}  // namespace puzzlesat::reduce
