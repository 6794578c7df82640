#pragma once

#include "encoder/session.hpp"

namespace puzzlesat::encoder {

struct Deepened {
  std::optional<Model> model;
  std::optional<int> refuted;  // The last horizon without a model.
};

// Bounded model checking: asks for a solution within one horizon after another, from 0, on one
// solver. `steps` has arrives_within(horizon). next(horizon) gives the horizon to try after that
// one, or nothing to stop.
template <class Steps, class Next>
Deepened deepen(Session& session, Steps& steps, Next next) {
  Deepened result;
  for (std::optional<int> horizon = 0; horizon; horizon = next(*horizon)) {
    const Lit arrives = session.encode([&] { return steps.arrives_within(*horizon); });
    result.model = session.solve({arrives});
    if (result.model) break;
    result.refuted = horizon;
  }
  return result;
}

}  // namespace puzzlesat::encoder
