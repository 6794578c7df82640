#include "reduce/planks/gates.hpp"

#include <set>

namespace puzzlesat::reduce {
namespace {

using planks::Plank;

Point at(int row, int column) { return {gate_corner.row + row, gate_corner.column + column}; }

PlankGate gate(std::string name, std::vector<Point> inner_stumps, std::vector<Plank> planks,
               std::vector<std::string> ports_out) {
  PlankGate result{
      std::move(name), {}, {{{at(3, 0), at(3, -2)}, {at(9, 3), at(11, 3)}, {at(6, 9), at(6, 11)}}}};
  std::set<Point> stumps(inner_stumps.begin(), inner_stumps.end());
  for (int along = 0; along <= gate_side; along += road_step)
    stumps.insert({at(along, 0), at(along, gate_side), at(0, along), at(gate_side, along)});
  for (const Plank& port : result.ports) stumps.insert(port.second);
  planks.insert(planks.end(), {{at(0, 0), at(0, 3)}, {at(0, 3), at(0, 6)}});
  result.puzzle.stumps.assign(stumps.begin(), stumps.end());
  result.puzzle.planks = std::move(planks);
  result.ports_out = std::move(ports_out);
  result.puzzle.start = gate_corner;
  result.puzzle.target = gate_corner;
  return result;
}

}  // namespace

const PlankGate& and_gate() {
  static const PlankGate result =
      gate("AND",
           {at(3, 2), at(4, 2), at(4, 4), at(4, 5), at(4, 6), at(4, 7), at(5, 2), at(5, 3),
            at(6, 7), at(7, 3)},
           {{at(3, 0), at(3, 2)}, {at(7, 3), at(9, 3)}, {at(4, 7), at(6, 7)}, {at(5, 2), at(5, 3)}},
           {"A", "B", "AB", "C"});
  return result;
}

const PlankGate& or_gate() {
  static const PlankGate result = gate(
      "OR",
      {at(3, 2), at(3, 4), at(4, 4), at(5, 3), at(5, 4), at(5, 5), at(6, 5), at(6, 7), at(7, 3)},
      {{at(3, 0), at(3, 2)},
       {at(5, 3), at(7, 3)},
       {at(6, 7), at(6, 9)},
       {at(3, 4), at(4, 4)},
       {at(5, 5), at(6, 5)}},
      {"A", "B", "C", "AB", "AC", "BC"});
  return result;
}

}  // namespace puzzlesat::reduce
