// A Futoshiki as data.
#include "puzzles/futoshiki/formats.hpp"
#include "puzzles/moves.hpp"

namespace puzzlesat::futoshiki {

Fields Futoshiki::to_fields() const {
  Rows less;
  for (const auto [smaller, greater] : sorted_signs(*this))
    less.push_back(
        {smaller / order + 1, smaller % order + 1, greater / order + 1, greater % order + 1});
  return {.tables = {{"givens", rows_of(givens, order)}, {"less", less}}};
}

std::shared_ptr<const Puzzle> from_fields(const Fields& fields) {
  fields.allow_only({"givens", "less"});
  const std::size_t order =
      fields.tables.contains("givens") ? fields.tables.at("givens").size() : 0;
  if (order < 1 || order > max_order) fail("\"givens\" must be a list of 1 to {} rows", max_order);
  const int n = static_cast<int>(order);
  auto puzzle = std::make_shared<Futoshiki>(n);
  puzzle->givens.clear();
  for (const auto& row : fields.table("givens", n, order))
    puzzle->givens.insert(puzzle->givens.end(), row.begin(), row.end());
  if (!fields.has("less")) return puzzle;
  for (const auto& sign : fields.table("less", n, 4)) {
    const Point smaller = point_in(sign, 0, "less");
    const Point greater = point_in(sign, 2, "less");
    if (smaller == greater) fail("\"less\" compares {} with itself", to_string(smaller));
    puzzle->signs.push_back({smaller.row * n + smaller.column, greater.row * n + greater.column});
  }
  return puzzle;
}

}  // namespace puzzlesat::futoshiki
