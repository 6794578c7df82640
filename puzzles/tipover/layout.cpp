#include "puzzles/tipover/layout.hpp"

#include <numeric>
#include <span>

namespace puzzlesat::tipover {
namespace {

using Fall = Layout::Fall;

// Numbers the places, and returns the cell of each crate.
std::vector<int> number_places(const TipOver& board, Layout& layout, Budget& budget) {
  const int cell_count = static_cast<int>(board.heights.size());
  budget.require_memory(4.0 * cell_count + 100.0 * board.upright_count());
  layout.place_at.assign(cell_count, -1);
  std::vector<int> crate_cells;
  for (int cell = 0; cell < cell_count; ++cell) {
    if (board.heights[cell] < 2) continue;
    layout.place_at[cell] = layout.crate_count;
    ++layout.crate_count;
    crate_cells.push_back(cell);
  }
  int place_count = layout.crate_count;
  std::vector<int> island;
  for (int seed = 0; seed < cell_count; ++seed) {
    if (board.heights[seed] != 1 || layout.place_at[seed] >= 0) continue;
    layout.place_at[seed] = place_count;
    for (island = {seed}; !island.empty(); budget.spend(1)) {
      const int cell = island.back();
      island.pop_back();
      for_each_neighbour(board, cell, [&](int next) {
        if (board.heights[next] != 1 || layout.place_at[next] >= 0) return;
        layout.place_at[next] = place_count;
        island.push_back(next);
      });
    }
    ++place_count;
  }
  budget.require_memory(24.0 * place_count);
  layout.neighbours.resize(place_count);
  return crate_cells;
}

void link_places(const TipOver& board, Layout& layout, const std::vector<int>& crate_cells,
                 Budget& budget) {
  for (int crate = 0; crate < layout.crate_count; ++crate) {
    budget.spend(4);
    std::vector<int>& beside = layout.neighbours[crate];
    for_each_neighbour(board, crate_cells[crate], [&](int cell) {
      if (layout.place_at[cell] >= 0) beside.push_back(layout.place_at[cell]);
    });
    sort_unique(beside);
    for (const int place : beside)
      if (!layout.is_crate(place)) layout.neighbours[place].push_back(crate);
  }
}

// Nothing if the crate would leave the board or land on a flat crate, which never moves.
std::optional<Fall> make_fall(const TipOver& board, const Layout& layout, int crate, Tip tip,
                              Budget& budget) {
  const int height = board.height(tip.crate);
  if (!board.is_inside(tip.cell(height))) return std::nullopt;
  Fall fall{crate, tip, {}, {}, {}};
  fall.cells.reserve(std::min(height, usual_degree));
  for (int distance = 1; distance <= height; ++distance) {
    budget.spend(1);
    const int cell = board.index(tip.cell(distance));
    if (board.heights[cell] == 1) return std::nullopt;
    fall.cells.push_back(cell);
    if (board.heights[cell] > 1) fall.in_the_way.push_back(layout.place_at[cell]);
  }
  // Crates in the fall's own line, from the crate's cell to the far end, are gone by then.
  const auto [low, high] = std::minmax({board.index(tip.crate), fall.cells.back()});
  const int stride = directions[tip.direction].down != 0 ? board.columns : 1;
  for (const int cell : fall.cells)
    for_each_neighbour(board, cell, [&, low = low, high = high](int next) {
      const bool in_line = next >= low && next <= high && (next - low) % stride == 0;
      if (!in_line && layout.place_at[next] >= 0) fall.touches.push_back(layout.place_at[next]);
    });
  sort_unique(fall.touches);
  return fall;
}

// Keeps the falls that could happen if falls never obstructed each other and crates never left a
// gap. A fall needs its crate reached, and a fall of each crate in its way; by induction over the
// tips of a real game, every real tip is kept.
void find_falls(const TipOver& board, Layout& layout, const std::vector<int>& crate_cells,
                Budget& budget) {
  std::vector<Fall> candidates;
  std::vector<int> missing;  // Crates in the way that cannot fall yet.
  std::vector<std::vector<int>> waiting(layout.crate_count);  // Candidates that a crate holds up.
  std::vector<int> possible;
  std::vector<bool> reached(layout.place_count());
  std::vector<int> places;
  const auto reach = [&](int place) {
    if (!reached[place]) places.push_back(place);
    reached[place] = true;
  };
  layout.falls_of.resize(layout.crate_count);
  reach(layout.start);
  while (!places.empty() || !possible.empty()) {
    budget.spend(1);
    if (!possible.empty()) {
      Fall& fall = candidates[possible.back()];
      possible.pop_back();
      for (const int place : fall.touches) reach(place);
      for (const int held_up : std::exchange(waiting[fall.crate], {})) {
        --missing[held_up];
        if (missing[held_up] == 0) possible.push_back(held_up);
      }
      layout.falls_of[fall.crate].push_back(layout.fall_count());
      layout.falls.push_back(std::move(fall));
      continue;
    }
    const int place = places.back();
    places.pop_back();
    for (const int next : layout.neighbours[place]) reach(next);
    for (int direction = 0; layout.is_crate(place) && direction < 4; ++direction) {
      auto fall =
          make_fall(board, layout, place, {board.point(crate_cells[place]), direction}, budget);
      if (!fall) continue;
      const int candidate = static_cast<int>(candidates.size());
      missing.push_back(0);
      for (const int crate : fall->in_the_way) {
        if (!layout.falls_of[crate].empty()) continue;
        ++missing.back();
        waiting[crate].push_back(candidate);
      }
      if (missing.back() == 0) possible.push_back(candidate);
      candidates.push_back(std::move(*fall));
    }
  }
}

void list_all_falls(const TipOver& board, Layout& layout, const std::vector<int>& crate_cells,
                    Budget& budget) {
  layout.falls_of.resize(layout.crate_count);
  for (int crate = 0; crate < layout.crate_count; ++crate)
    for (int direction = 0; direction < 4; ++direction) {
      auto fall =
          make_fall(board, layout, crate, {board.point(crate_cells[crate]), direction}, budget);
      if (!fall) continue;
      layout.falls_of[crate].push_back(layout.fall_count());
      layout.falls.push_back(std::move(*fall));
    }
}

// The falls over each cell, all in one array.
class FallsByCell {
 public:
  explicit FallsByCell(const Layout& layout) : starts_(layout.place_at.size() + 1) {
    for (const Fall& fall : layout.falls)
      for (const int cell : fall.cells) ++starts_[cell];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    falls_.resize(starts_.back());
    for (int fall = layout.fall_count() - 1; fall >= 0; --fall)
      for (const int cell : layout.falls[fall].cells) {
        --starts_[cell];
        falls_[starts_[cell]] = fall;
      }
  }

  std::span<const int> at(int cell) const {
    return std::span(falls_).subspan(starts_[cell], starts_[cell + 1] - starts_[cell]);
  }

 private:
  std::vector<int> starts_;
  std::vector<int> falls_;
};

}  // namespace

Layout::Layout(const TipOver& board, Budget& budget, Falls wanted) {
  const std::vector<int> crate_cells = number_places(board, *this, budget);
  start = place_at[board.index(board.start)];
  target = place_at[board.index(board.target)];
  link_places(board, *this, crate_cells, budget);
  if (wanted == Falls::all)
    list_all_falls(board, *this, crate_cells, budget);
  else
    find_falls(board, *this, crate_cells, budget);
}

std::vector<std::vector<int>> Layout::rival_groups() const {
  std::vector<std::vector<int>> groups;
  const FallsByCell over(*this);
  for (int cell = 0; cell < std::ssize(place_at); ++cell)
    if (const auto group = over.at(cell); group.size() > 1)
      groups.emplace_back(group.begin(), group.end());
  sort_unique(groups);
  return groups;
}

std::vector<std::vector<int>> Layout::falls_beside(const TipOver& board, Budget& budget) const {
  const FallsByCell over(*this);
  std::vector<std::vector<int>> beside(falls.size());
  std::vector<int> excluded_for(falls.size(), -1);
  for (int fall = 0; fall < fall_count(); ++fall) {
    beside[fall].reserve(usual_degree);
    for (const int sibling : falls_of[falls[fall].crate]) excluded_for[sibling] = fall;
    for (const int cell : falls[fall].cells)
      for (const int rival : over.at(cell)) excluded_for[rival] = fall;
    for (const int cell : falls[fall].cells)
      for_each_neighbour(board, cell, [&](int next) {
        budget.spend(std::ssize(over.at(next)));
        for (const int other : over.at(next)) {
          if (excluded_for[other] != fall) beside[fall].push_back(other);
          excluded_for[other] = fall;
        }
      });
  }
  return beside;
}

Solution Layout::solution_of(const std::vector<int>& fall_order) const {
  return to_solution(transformed(fall_order, [&](int fall) { return falls[fall].tip; }));
}

}  // namespace puzzlesat::tipover
