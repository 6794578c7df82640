// A plank puzzle as data.
#include <set>

#include "puzzles/moves.hpp"
#include "puzzles/planks/formats.hpp"

namespace puzzlesat::planks {
namespace {

// `taken` has the stumps, and the points under the planks so far.
void lay(const Plank& plank, const Planks& puzzle, std::set<Point>& taken) {
  const auto is_stump = [&](Point end) { return std::ranges::binary_search(puzzle.stumps, end); };
  const bool is_level = plank.first.row == plank.second.row;
  if (!is_stump(plank.first) || !is_stump(plank.second) ||
      is_level == (plank.first.column == plank.second.column))
    fail("the plank {} does not join two stumps of one row or column", to_string(plank));
  for (int step = 1; step < plank.length(); ++step) {
    const Point point{plank.first.row + (is_level ? 0 : step),
                      plank.first.column + (is_level ? step : 0)};
    const bool was_free = taken.insert(point).second;
    if (!was_free)
      fail("the plank {} meets a stump or another plank at {}", to_string(plank), to_string(point));
  }
}

}  // namespace

Fields Planks::to_fields() const {
  return {{{"stumps", transformed(stumps, numbers_of)}, {"planks", transformed(planks, ends_of)}},
          {{"start", numbers_of(start)}, {"target", numbers_of(target)}}};
}

// The start and the target are stumps, whether or not the list names them.
std::shared_ptr<const Puzzle> from_fields(const Fields& fields) {
  fields.allow_only({"stumps", "planks", "start", "target"});
  auto puzzle = std::make_shared<Planks>();
  puzzle->start = point_at(fields, "start");
  puzzle->target = point_at(fields, "target");
  if (puzzle->start == puzzle->target) fail("the start and the target are the same stump");
  std::set<Point> taken{puzzle->start, puzzle->target};
  for (const auto& stump : fields.table("stumps", max_board_cells, 2))
    taken.insert(point_in(stump, 0, "stumps"));
  puzzle->stumps.assign(taken.begin(), taken.end());
  if (std::int64_t{puzzle->rows()} * puzzle->columns() > max_board_cells)
    fail("the board has more cells than the limit of {}", with_commas(max_board_cells));
  std::set<Plank> planks;
  for (const auto& ends : fields.table("planks", max_board_cells, 4)) {
    const Plank plank = Plank{point_in(ends, 0, "planks"), point_in(ends, 2, "planks")}.ordered();
    if (planks.contains(plank)) fail("two planks lie at {}", to_string(plank));
    lay(plank, *puzzle, taken);
    planks.insert(plank);
  }
  puzzle->planks.assign(planks.begin(), planks.end());
  return puzzle;
}

}  // namespace puzzlesat::planks
