#include "puzzles/fields.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/strings.hpp"

namespace puzzlesat {
namespace {

void require_range(const std::vector<int>& numbers, const std::string& key, int least, int most) {
  for (const int number : numbers)
    if (number < least || number > most)
      fail("\"{}\" holds '{}' in place of a whole number from {} to {}", key, number, least, most);
}

}  // namespace

const Rows& Fields::table(const std::string& key, int most,
                          std::optional<std::size_t> width) const {
  if (!tables.contains(key)) fail("\"{}\" must be a list of lists", key);
  for (const std::vector<int>& row : tables.at(key)) {
    require_range(row, key, 0, most);
    if (!width) width = row.size();
    if (row.size() != width)
      fail("each list in \"{}\" must have {}, unlike {}", key, counted(*width, "number"),
           excerpt(fmt::format("[{}]", fmt::join(row, ","))));
  }
  return tables.at(key);
}

std::pair<int, int> Fields::pair(const std::string& key, int most, std::string_view shape) const {
  if (!lists.contains(key) || lists.at(key).size() != 2) fail("\"{}\" must be {}", key, shape);
  require_range(lists.at(key), key, 1, most);
  return {lists.at(key)[0], lists.at(key)[1]};
}

void Fields::allow_only(const std::vector<std::string>& keys) const {
  const auto require_known = [&](const std::string& key) {
    if (std::ranges::count(keys, key) == 0)
      fail("this puzzle has no key {}; it has name, {}", excerpt(key), join(keys, ", "));
  };
  for (const auto& table : tables) require_known(table.first);
  for (const auto& list : lists) require_known(list.first);
}

Rows rows_of(const std::vector<int>& cells, int width) {
  Rows rows;
  for (auto row = cells.begin(); row != cells.end(); row += width)
    rows.emplace_back(row, row + width);
  return rows;
}

}  // namespace puzzlesat
