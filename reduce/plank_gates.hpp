#pragma once

#include <string>

#include "puzzles/planks/planks.hpp"

namespace puzzlesat::reduce {

// A vertex of constraint logic, built of planks as in R. A. Hearn's proof that plank puzzles are
// PSPACE-complete. A port is "out" when a plank joins its outer stump to the gate's border.
struct PlankGate {
  std::string name;
  planks::Planks puzzle;               // Its target means nothing.
  std::array<planks::Plank, 3> ports;  // Where the planks of A, B and C lie when they are out.
};

PlankGate and_gate();
PlankGate or_gate();

}  // namespace puzzlesat::reduce
