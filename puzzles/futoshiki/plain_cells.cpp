#include "puzzles/futoshiki/plain_cells.hpp"

#include <algorithm>
#include <array>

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
  // Takes the letters out. A character that is written in the wrong list is soon overwritten.
  std::array<char, 4 * most_cells + 1> values;  // With a comma after each.
  std::array<int, 4 * most_cells> letter_places;
  std::ptrdiff_t sign_count = 0;
  for (std::ptrdiff_t at = 0; at < std::ssize(cells); ++at) {
    const char character = cells[at];
    values[at - sign_count] = character;
    letter_places[sign_count] = static_cast<int>(at);
    sign_count += step_for[static_cast<unsigned char>(character)] != 0 ? 1 : 0;
  }
  if (std::ssize(cells) - sign_count != 2 * n * n - 1) return false;
  values[2 * n * n - 1] = ',';
  for (int cell = 0; cell < n * n; ++cell)
    if (values[2 * cell] < '0' || values[2 * cell] > '0' + n || values[2 * cell + 1] != ',')
      return false;

  std::vector<Sign> signs(sign_count);
  for (int index = 0; index < sign_count; ++index) {
    const int place = letter_places[index];
    const int values_before = place - index;
    if (values_before % 2 == 0) return false;  // The letter stands before its cell's digit.
    const int greater = values_before / 2;
    const int smaller = greater + step_for[static_cast<unsigned char>(cells[place])];
    const int later = std::max(smaller, greater);
    const int earlier = std::min(smaller, greater);
    if (earlier < 0 || later >= n * n) return false;
    if (later - static_cast<int>(starts_row[later]) == earlier) return false;
    signs[index] = {smaller, greater};
  }
  for (int cell = 0; cell < n * n; ++cell) puzzle.givens[cell] = values[2 * cell] - '0';
  puzzle.signs = std::move(signs);
  return true;
}

}  // namespace puzzlesat::futoshiki
