#pragma once

#include <set>
#include <string>

#include "puzzles/planks/planks.hpp"

namespace puzzlesat::generate {

// A vertex of constraint logic, built of planks as in R. A. Hearn's proof that plank puzzles are
// PSPACE-complete. A port is "out" when a plank joins its outer stump to the gate's border.
struct PlankGate {
  std::string name;
  planks::Planks puzzle;               // Its target means nothing.
  std::array<planks::Plank, 3> ports;  // Where the planks of A, B and C lie when they are out.
};

PlankGate and_gate();
PlankGate or_gate();

struct GateBehaviour {
  std::set<std::string> ports_out;  // Each set that occurs: "", "A", "AB", ...
  std::int64_t states = 0;
};

// By exhaustive search.
GateBehaviour behaviour_of(const PlankGate& gate);

}  // namespace puzzlesat::generate
