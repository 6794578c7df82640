#pragma once

#include <set>

#include "reduce/planks/gates.hpp"

namespace puzzlesat::talk {

struct GateBehaviour {
  std::set<std::string> ports_out;  // Each set that occurs: "", "A", "AB", ...
  std::int64_t states = 0;
};

// By exhaustive search.
GateBehaviour behaviour_of(const reduce::PlankGate& gate);

}  // namespace puzzlesat::talk
