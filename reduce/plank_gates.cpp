#include "reduce/plank_gates.hpp"

#include <set>

namespace puzzlesat::reduce {
namespace {

using planks::Plank;

// A gate is the square from (0,0) to (9,9), and its outer stumps are two units outside.
Point at(int x, int y) { return {y + 2, x + 2}; }

PlankGate gate(std::string name, std::vector<Point> inner_stumps, std::vector<Plank> planks,
               std::array<Plank, 3> ports) {
  PlankGate result{std::move(name), {}, ports};
  std::set<Point> stumps(inner_stumps.begin(), inner_stumps.end());
  for (int along = 0; along <= 9; along += 3)
    stumps.insert({at(along, 0), at(along, 9), at(0, along), at(9, along)});
  for (const Plank& port : ports) stumps.insert({port.first, port.second});
  // Two planks carry the player round the border.
  planks.insert(planks.end(), {{at(0, 0), at(0, 3)}, {at(0, 3), at(0, 6)}});
  result.puzzle.stumps.assign(stumps.begin(), stumps.end());
  result.puzzle.planks = std::move(planks);
  result.puzzle.start = at(0, 6);
  result.puzzle.target = at(0, 6);
  return result;
}

}  // namespace

PlankGate and_gate() {
  return gate(
      "AND",
      {at(2, 6), at(3, 2), at(4, 6), at(4, 7), at(5, 2), at(5, 3), at(5, 4), at(5, 5), at(5, 7),
       at(6, 7)},
      {{at(0, 6), at(2, 6)}, {at(6, 7), at(6, 9)}, {at(3, 2), at(5, 2)}, {at(4, 6), at(4, 7)}},
      {{{at(-2, 6), at(0, 6)}, {at(6, 9), at(6, 11)}, {at(3, -2), at(3, 0)}}});
}

PlankGate or_gate() {
  return gate(
      "OR",
      {at(2, 6), at(3, 2), at(3, 4), at(4, 4), at(4, 5), at(4, 6), at(5, 3), at(5, 4), at(7, 3)},
      {{at(0, 6), at(2, 6)},
       {at(7, 3), at(9, 3)},
       {at(3, 2), at(3, 4)},
       {at(4, 5), at(4, 6)},
       {at(5, 3), at(5, 4)}},
      {{{at(-2, 6), at(0, 6)}, {at(9, 3), at(11, 3)}, {at(3, -2), at(3, 0)}}});
}

}  // namespace puzzlesat::reduce
