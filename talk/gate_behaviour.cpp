#include "talk/gate_behaviour.hpp"

#include "native/planks/engines.hpp"

namespace puzzlesat::talk {

GateBehaviour behaviour_of(const reduce::PlankGate& gate) {
  GateBehaviour behaviour;
  Budget budget;
  native::explore(gate.puzzle, budget, [&](const std::vector<planks::Plank>& planks) {
    std::string out;
    for (int port = 0; port < 3; ++port)
      if (std::find(planks.begin(), planks.end(), gate.ports[port].ordered()) != planks.end())
        out += "ABC"[port];
    behaviour.ports_out.insert(out);
    ++behaviour.states;
  });
  return behaviour;
}

}  // namespace puzzlesat::talk
