#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/puzzle.hpp"

// What the puzzles that are solved by a sequence of moves have in common.
namespace puzzlesat {

// Counted from 0 at the top left; printed from 1.
struct Point {
  int row = 0;
  int column = 0;

  auto operator<=>(const Point&) const = default;
};

// "(4,1)" for row 3 and column 0.
std::string to_string(Point point);

// A point among a puzzle's Fields, where it counts from 1.
inline std::vector<int> numbers_of(Point point) { return {point.row + 1, point.column + 1}; }
Point point_at(const Fields& fields, const std::string& key);
// The one at numbers[at] and numbers[at + 1].
Point point_in(const std::vector<int>& numbers, int at, const std::string& key);

// What comes of playing some moves from the start.
struct Replay {
  int legal_moves = 0;
  std::optional<std::string> illegal_move;  // Why the one after them is not allowed.
  bool reaches_target = false;
};

// Its Solution has so many numbers for each move.
template <int MoveSize>
class MovePuzzle : public Puzzle {
 public:
  static constexpr int move_size = MoveSize;

  std::optional<int> length(const Solution& moves) const final { return moves.size() / move_size; }
  void write_json(JsonWriter& json, const Solution& moves) const final {
    json.list([&] {
      for (std::size_t at = 0; at < moves.size(); at += move_size)
        write_json_move(json, std::span(moves).subspan(at));
    });
  }
};

// "solved example: 2 tips, the fewest", the line that opens a solution.
std::string solved_line(const Presentation& how, int length, std::string_view move_noun);

// Reads moves, a line each. `read_move` gets the
// numbers and the last word of a line, without the "3." that may number it.
void read_move_lines(
    Lines& lines, std::string_view move_noun,
    const std::function<void(const Line&, std::vector<int>, std::string_view)>& read_move);

}  // namespace puzzlesat
