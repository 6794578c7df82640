#pragma once

#include <array>
#include <string>

#include "puzzles/planks/planks.hpp"

namespace puzzlesat::reduce {

// A vertex of constraint logic, built of planks as in R. A. Hearn's proof that plank puzzles are
// PSPACE-complete. Each port has a plank of length 2, which is "out" when it joins the port's outer
// stump to the gate's border. Two planks of length 3 carry the player round that border.
struct PlankGate {
  std::string name;
  planks::Planks puzzle;  // Its target means nothing.
  std::array<planks::Plank, 3>
      ports;  // A, B and C: left, bottom and right, from the border outwards.
  std::vector<std::string> ports_out;  // The sets that it is meant to let out together.
};

// A gate's border is a square with this corner and side. The player starts at the corner.
constexpr Point gate_corner{0, 4};
constexpr int gate_side = 9;
constexpr int road_step = 3;

const PlankGate& and_gate();  // C is its heavy port.
const PlankGate& or_gate();

}  // namespace puzzlesat::reduce
