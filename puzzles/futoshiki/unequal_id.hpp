#pragma once

#include "puzzles/futoshiki/formats.hpp"

// The game IDs and save files of Unequal, in either of its modes.
namespace puzzlesat::futoshiki {

enum class Mode { unequal, adjacent };

// A link to a game in a browser has the ID after its #.
std::string_view without_link(std::string_view content);

// A save file of any game in the collection. What it lacks is empty.
struct SavedGame {
  bool is_of(std::string_view name) const { return equals_ignoring_case(game, name); }
  // Throws InputError if a part of the game ID is missing.
  std::string id() const;

  Line line;  // That of the cells, or else the first.
  std::string_view game;
  std::string_view parameters;
  std::string_view cells;
};

// Nothing, with no line taken, if no save file starts there.
std::optional<SavedGame> take_saved_game(Lines& lines);

Fit fit_unequal_id(Lines lines, Mode mode);

// Each letter of a cell comes as a sign, with that cell as the greater.
Futoshiki read_unequal_id(Lines& lines);

// Likewise, the greater cell of each sign gets the letter.
void write_unequal_id(std::string& out, const grid::Model& puzzle, Mode mode);

}  // namespace puzzlesat::futoshiki
