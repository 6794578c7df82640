#include "reduce/logic/play.hpp"

#include <algorithm>
#include <cassert>

#include "base/error.hpp"
#include "base/strings.hpp"

namespace puzzlesat::reduce {

using Kind = ConstraintGraph::Kind;

void refuse_long_witness() {
  fail("the solution would have more moves than the limit of {}", with_commas(most_witness_moves));
}

void Play::reverse(int edge) {
  if (reversals_.size() == most_witness_moves) refuse_long_witness();
  budget_.spend(1);
  reversals_.push_back(edge);
  is_on_[edge] = !is_on_[edge];
  assert(graph_.is_content(is_on_[edge] ? graph_.edges[edge].source : graph_.edges[edge].sink,
                           [&](int other) { return is_on_[other]; }));
}

std::vector<Signal> Play::inputs_of(Signal signal) const {
  const int vertex = graph_.edges[signal].source;
  std::vector<Signal> inputs;
  for (const int edge : graph_.vertices[vertex].edges)
    if (edge >= 0 && graph_.edges[edge].sink == vertex) inputs.push_back(edge);
  return inputs;
}

bool Play::needs_no_choice(Signal signal) const {
  if (is_on_[signal]) return true;
  const Kind kind = graph_.vertices[graph_.edges[signal].source].kind;
  if (kind == Kind::choice) return false;
  const std::vector<Signal> inputs = inputs_of(signal);
  const auto is_ready = [&](Signal input) { return needs_no_choice(input); };
  return kind == Kind::or_gate ? std::any_of(inputs.begin(), inputs.end(), is_ready)
                               : std::all_of(inputs.begin(), inputs.end(), is_ready);
}

void Play::turn_on(Signal signal) {
  if (signal == given || is_on_[signal]) return;
  std::vector<Signal> inputs = inputs_of(signal);
  if (graph_.vertices[graph_.edges[signal].source].kind == Kind::or_gate)
    inputs = {needs_no_choice(inputs[0]) ? inputs[0] : inputs[1]};
  for (const Signal input : inputs) turn_on(input);
  reverse(signal);
}

}  // namespace puzzlesat::reduce
