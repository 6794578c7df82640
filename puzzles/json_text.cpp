#include "puzzles/json_text.hpp"

namespace puzzlesat {

namespace {

std::vector<int> numbers_in(const Json& list, const std::string& key, std::int64_t most) {
  if (!list.is_array()) fail("\"{}\" holds {} in place of a list", key, excerpt(one_line(list)));
  std::vector<int> numbers;
  for (const Json& number : list) {
    const double value = number.is_number() ? number.get<double>() : -1;
    if (value < 0 || value > static_cast<double>(most) || value != std::floor(value))
      fail("\"{}\" holds {} in place of a whole number from 0 to {}", key,
           excerpt(one_line(number)), most);
    numbers.push_back(static_cast<int>(value));
  }
  return numbers;
}

}  // namespace

Json take_json(Lines& lines) {
  constexpr int deepest = 20;
  std::string text;
  int depth = 0;
  do {
    const Line line = lines.expect("the rest of the JSON value");
    bool in_string = false;
    for (std::size_t at = 0; at < line.text.size(); ++at) {
      const char c = line.text[at];
      if (c == '\\')
        ++at;
      else if (c == '"')
        in_string = !in_string;
      else if (!in_string)
        depth += static_cast<int>(contains("[{", c)) - static_cast<int>(contains("]}", c));
      if (depth > deepest) line.fail("the JSON value is nested too deeply");
    }
    text.append(line.text).push_back('\n');
  } while (depth > 0);
  return Json::parse(text, nullptr, false);
}

std::string one_line(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json to_data(Point point) { return {point.row + 1, point.column + 1}; }

Json to_data(const std::vector<Point>& points) {
  Json list = Json::array();
  for (const Point point : points) list.push_back(to_data(point));
  return list;
}

Json rows_of(const std::vector<int>& cells, int width) {
  Json rows = Json::array();
  for (auto row = cells.begin(); row != cells.end(); row += width)
    rows.push_back(std::vector(row, row + width));
  return rows;
}

std::vector<std::vector<int>> table_at(const Json& object, const std::string& key, int most,
                                       std::optional<std::size_t> width) {
  if (!object.contains(key) || !object[key].is_array()) fail("\"{}\" must be a list of lists", key);
  std::vector<std::vector<int>> table;
  for (const Json& row : object[key]) {
    table.push_back(numbers_in(row, key, most));
    if (!width) width = row.size();
    if (row.size() != width)
      fail("each list in \"{}\" must have {}, unlike {}", key, counted(*width, "number"),
           excerpt(one_line(row)));
  }
  return table;
}

Point point_at(const Json& object, const std::string& key) {
  if (!object.contains(key) || object[key].size() != 2) fail("\"{}\" must be [row, column]", key);
  return point_in(numbers_in(object[key], key, max_board_cells), 0, key);
}

Point point_in(const std::vector<int>& numbers, int at, const std::string& key) {
  if (numbers[at] == 0 || numbers[at + 1] == 0)
    fail("\"{}\" holds a 0, and rows and columns count from 1", key);
  return {numbers[at] - 1, numbers[at + 1] - 1};
}

void allow_only(const Json& object, const std::vector<std::string>& keys) {
  for (const auto& member : object.items())
    if (member.key() != "puzzle" && member.key() != "name" &&
        std::ranges::count(keys, member.key()) == 0)
      fail("this puzzle has no key {}; it has name, {}", excerpt(member.key()), join(keys, ", "));
}

}  // namespace puzzlesat
