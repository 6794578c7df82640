#pragma once

#include <nlohmann/json.hpp>

#include "puzzles/moves.hpp"

namespace puzzlesat {

// Takes the lines of one JSON value, which may have been pretty-printed. The result is discarded
// (see Json::is_discarded) if they are not valid JSON.
Json take_json(Lines& lines);

// Without a newline. A byte that is not UTF-8 is replaced.
std::string one_line(const Json& value);

// [row, column], counted from 1; and a list of those.
Json to_data(Point point);
Json to_data(const std::vector<Point>& points);

// The rows of a board that is stored row by row.
Json rows_of(const std::vector<int>& cells, int width);

// These read the members of a puzzle's object. They throw Error, naming the key.

// A list of lists of whole numbers from 0 to `most`, all of one length: `width`, if that is given.
std::vector<std::vector<int>> table_at(const Json& object, const std::string& key, int most,
                                       std::optional<std::size_t> width = std::nullopt);
Point point_at(const Json& object, const std::string& key);

// The point at numbers[at] and numbers[at + 1], which count from 1.
Point point_in(const std::vector<int>& numbers, int at, const std::string& key);

// A misspelt key would silently drop its clues.
void allow_only(const Json& object, const std::vector<std::string>& keys);

}  // namespace puzzlesat
