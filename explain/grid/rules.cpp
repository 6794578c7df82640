#include "explain/grid/rules.hpp"

#include "puzzles/grid/relations.hpp"

namespace puzzlesat::explain {
namespace {

using Link = Deduction::Link;

// Larger sets are hard to see, and on a large grid slow to find.
constexpr int largest_set = 4;

// Those gaps come first whose other cell has the fewest values.
bool gaps(const Grid& grid, const Rules::Visit& visit) {
  std::vector<Deduction> found;
  for (const grid::Gap own : grid.puzzle->gaps)
    for (const grid::Arc arc : arcs_of(own)) {
      const Mask across = grid.domains[arc.other];
      const Mask lost = grid.domains[arc.cell] & ~supported(arc.must, across);
      if (lost != 0)
        found.push_back({.rule = Rule::gap,
                         .subject = {arc.cell, 0},
                         .members = across,
                         .options = lost,
                         .gap = own});
    }
  std::ranges::stable_sort(found, {}, [](const Deduction& own) { return size_of(own.members); });
  return std::ranges::any_of(found, visit);
}

// Puts first, for each cell, the neighbour from which the longest chain goes on.
void sort_by_reach(std::vector<std::vector<int>>& neighbours, int order) {
  std::vector<int> reach(neighbours.size());
  for (int round = 0; round < order; ++round)
    for (std::size_t cell = 0; cell < neighbours.size(); ++cell)
      for (const int next : neighbours[cell]) reach[cell] = std::max(reach[cell], reach[next] + 1);
  for (std::vector<int>& own : neighbours)
    std::ranges::stable_sort(own, std::greater(), [&](int next) { return reach[next]; });
}

// Passes the least values up the chain and the greatest down it. Each way ends at a cell that would
// have no value left.
Deduction bounds_along(const std::vector<int>& cells, const Grid& grid) {
  Deduction deduction{.rule = Rule::bound};
  std::vector<Link>& chain = deduction.chain;
  for (const int cell : cells)
    chain.push_back({cell, lowest(grid.domains[cell]), highest(grid.domains[cell])});
  for (std::size_t at = 1; at < chain.size(); ++at) {
    const Mask left = grid.domains[chain[at].cell] & ~values_below(chain[at - 1].least + 1);
    chain[at].is_raised = left != grid.domains[chain[at].cell];
    chain[at].least = left != 0 ? lowest(left) : chain[at - 1].least + 1;
    if (left == 0) break;
  }
  for (auto at = std::ssize(chain) - 2; at >= 0; --at) {
    const Mask left = grid.domains[chain[at].cell] & values_below(chain[at + 1].most);
    chain[at].is_lowered = left != grid.domains[chain[at].cell];
    chain[at].most = left != 0 ? highest(left) : chain[at + 1].most - 1;
    if (left == 0) break;
  }
  std::vector<Candidate> all;
  for_each_conclusion(deduction, grid, [&](Candidate own) { all.push_back(own); });
  shorten_chain(deduction, all);
  return deduction;
}

}  // namespace

// A contradiction comes before a single, and a naked single before a hidden one.
std::optional<Deduction> single_or_contradiction(const Grid& grid) {
  const int n = grid.n;
  int naked = -1;
  for (int row = 0; row < n; ++row)
    for (int column = 0; column < n; ++column) {
      const int cell = row * n + column;
      if (!at_most_one(grid.domains[cell])) continue;
      if (grid.domains[cell] == 0) return Deduction{Rule::no_value, {cell, 0}};
      if (naked < 0 && has(grid.open[row], column)) naked = cell;
    }
  std::optional<Deduction> hidden;
  for (int unit = 0; unit < grid.units->count(); ++unit)
    for (const int value : Members(grid.missing[unit])) {
      const Mask places = grid.places_of(unit, value);
      if (!at_most_one(places)) continue;
      if (places == 0) return Deduction{Rule::no_place, {0, value}, unit};
      if (!hidden)
        hidden = Deduction{Rule::hidden_single, {grid.cell_of(unit, lowest(places)), value}, unit};
    }
  if (naked >= 0) return Deduction{Rule::naked_single, {naked, lowest(grid.domains[naked])}};
  return hidden;
}

Rules::Rules(const grid::Model& puzzle)
    : signs_(puzzle.signs), smaller_(puzzle.cell_count()), greater_(puzzle.cell_count()) {
  for (const auto [smaller, greater] : sorted_signs(puzzle)) {
    smaller_[greater].push_back(smaller);
    greater_[smaller].push_back(greater);
  }
  sort_by_reach(smaller_, puzzle.order);
  sort_by_reach(greater_, puzzle.order);
}

bool Rules::for_each(const Grid& grid, Rule hardest, const Visit& visit) const {
  if (hardest >= Rule::bound && bounds(grid, visit)) return true;
  if (hardest >= Rule::gap && gaps(grid, visit)) return true;
  if (hardest >= Rule::intersection && intersections(grid, visit)) return true;
  if (hardest >= Rule::fork && forks(grid, visit)) return true;
  for (int size = 2; size <= largest_set && hardest >= Rule::hidden_set; ++size)
    if (hall_sets(grid, size, visit)) return true;
  for (int size = 2; size <= 3 && hardest >= Rule::fish; ++size)
    if (fishes(grid, size, visit)) return true;
  return hardest >= Rule::xy_wing && xy_wings(grid, visit);
}

std::optional<Deduction> Rules::simplest(const Grid& grid, Rule hardest) const {
  std::optional<Deduction> found = single_or_contradiction(grid);
  if (!found)
    for_each(grid, hardest, [&](Deduction deduction) {
      found = std::move(deduction);
      return true;
    });
  return found;
}

std::vector<int> Rules::longest_chain_through(grid::Sign sign, int order) const {
  std::vector<int> cells{sign.smaller, sign.greater};
  // Signs may form a cycle.
  const auto can_add = [&](const std::vector<int>& next) {
    return !next.empty() && std::ssize(cells) <= order && std::ranges::count(cells, next[0]) == 0;
  };
  while (can_add(smaller_[cells.front()])) cells.insert(cells.begin(), smaller_[cells.front()][0]);
  while (can_add(greater_[cells.back()])) cells.push_back(greater_[cells.back()][0]);
  return cells;
}

// Each sign that cuts a domain brings its longest chain.
bool Rules::bounds(const Grid& grid, const Visit& visit) const {
  return std::ranges::any_of(signs_, [&](grid::Sign sign) {
    const Mask low = grid.domains[sign.smaller];
    const Mask high = grid.domains[sign.greater];
    const bool cuts = lowest(high) <= lowest(low) || highest(low) >= highest(high);
    return cuts && visit(bounds_along(longest_chain_through(sign, grid.n), grid));
  });
}

// Two neighbours in one unit differ, so a cell that is less than both is 2 below their greatest
// value.
bool Rules::forks(const Grid& grid, const Visit& visit) const {
  for (int cell = 0; cell < grid.n * grid.n; ++cell)
    for (const bool is_greater : {false, true})
      for (const int first : (is_greater ? smaller_ : greater_)[cell])
        for (const int second : (is_greater ? smaller_ : greater_)[cell]) {
          const int unit = first < second ? grid.units->shared_by(first, second) : -1;
          if (unit < 0) continue;
          const Mask theirs = grid.domains[first] | grid.domains[second];
          const int bound = is_greater ? lowest(theirs) + 2 : highest(theirs) - 2;
          const Mask lost =
              grid.domains[cell] & (is_greater ? values_below(bound) : ~values_below(bound + 1));
          if (lost != 0 && visit({.rule = Rule::fork,
                                  .subject = {cell, bound},
                                  .unit = unit,
                                  .pair = {first, second},
                                  .is_greater = is_greater}))
            return true;
        }
  return false;
}

}  // namespace puzzlesat::explain
