#include "puzzles/futoshiki/plain_cells.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace puzzlesat::futoshiki {
namespace {

constexpr int largest_order = 9;
constexpr int most_cells = largest_order * largest_order;

struct Geometry {
  std::array<std::int8_t, 256> step_for;  // From a cell to the neighbour that a letter names.
  std::array<bool, most_cells> starts_row;
};

constexpr auto geometries = [] {
  std::array<Geometry, largest_order + 1> by_order{};
  for (std::int8_t n = 1; n <= largest_order; ++n) {
    auto& [step_for, starts_row] = by_order[n];
    step_for['U'] = static_cast<std::int8_t>(-n);
    step_for['R'] = 1;
    step_for['D'] = n;
    step_for['L'] = -1;
    for (int row = 0; row < n; ++row) starts_row[row * n] = true;
  }
  return by_order;
}();

}  // namespace

bool read_plain_cells(Futoshiki& puzzle, std::string_view cells) {
  if (cells.ends_with(',')) cells.remove_suffix(1);
  const int n = puzzle.order;
  if (n > largest_order || std::ssize(cells) > 4 * n * n) return false;
  const auto& [step_for, starts_row] = geometries[n];
  std::array<Sign, 4 * most_cells> signs;
  std::array<int, 4 * most_cells + 1> starts;  // Of the cells in the text.
  starts[0] = 0;
  int cell = 0;
  int sign_count = 0;
  for (int at = 0; at < std::ssize(cells); ++at) {
    const int step = step_for[static_cast<unsigned char>(cells[at])];
    signs[sign_count] = {cell + step, cell};
    sign_count += step != 0 ? 1 : 0;
    starts[cell + 1] = at + 1;
    cell += cells[at] == ',' ? 1 : 0;
  }
  // If each cell starts with its digit, this count leaves room for no other character.
  if (cell != n * n - 1 || std::ssize(cells) != 2 * cell + 1 + sign_count || cells.ends_with(','))
    return false;
  const auto is_value = [&](int start) { return cells[start] >= '0' && cells[start] <= '0' + n; };
  if (!std::all_of(starts.begin(), starts.begin() + n * n, is_value)) return false;
  for (const auto [smaller, greater] : std::span(signs).first(sign_count)) {
    const int later = std::max(smaller, greater);
    const int earlier = std::min(smaller, greater);
    if (earlier < 0 || later >= n * n) return false;
    if (later - static_cast<int>(starts_row[later]) == earlier) return false;
  }
  for (cell = 0; cell < n * n; ++cell) puzzle.givens[cell] = cells[starts[cell]] - '0';
  puzzle.signs.assign(signs.begin(), signs.begin() + sign_count);
  return true;
}

}  // namespace puzzlesat::futoshiki
