// A Futoshiki as a JSON object.
#include "puzzles/futoshiki/formats.hpp"
#include "puzzles/json_text.hpp"

namespace puzzlesat::futoshiki {

Json Futoshiki::to_data() const {
  Json less = Json::array();
  for (const auto [smaller, greater] : sorted_signs(*this))
    less.push_back(
        {smaller / order + 1, smaller % order + 1, greater / order + 1, greater % order + 1});
  return {{"givens", rows_of(givens, order)}, {"less", less}};
}

std::shared_ptr<const Puzzle> from_data(const Json& object) {
  allow_only(object, {"givens", "less"});
  const std::size_t order = object.value("givens", Json()).size();
  if (order < 1 || order > max_order) fail("\"givens\" must be a list of 1 to {} rows", max_order);
  const int n = static_cast<int>(order);
  auto puzzle = std::make_shared<Futoshiki>(n);
  puzzle->givens.clear();
  for (const auto& row : table_at(object, "givens", n, order))
    puzzle->givens.insert(puzzle->givens.end(), row.begin(), row.end());
  if (!object.contains("less")) return puzzle;
  for (const auto& sign : table_at(object, "less", n, 4)) {
    const Point smaller = point_in(sign, 0, "less");
    const Point greater = point_in(sign, 2, "less");
    if (smaller == greater) fail("\"less\" compares {} with itself", to_string(smaller));
    puzzle->signs.push_back({smaller.row * n + smaller.column, greater.row * n + greater.column});
  }
  return puzzle;
}

}  // namespace puzzlesat::futoshiki
