#include "reduce/logic/counter.hpp"

namespace puzzlesat::reduce {

CounterGraph::CounterGraph(int stages) : stages_(stages) {
  Circuit circuit;
  Signal signal = given;
  for (Stage& stage : stages_) {
    std::tie(signal, stage.hold) = circuit.split(signal);
    std::tie(signal, stage.taken_back) = circuit.choose(signal);
  }
  for (auto stage = stages_.rbegin(); stage != stages_.rend(); ++stage) {
    stage->latch = circuit.latch(signal, stage->hold);
    stage->output = circuit.both(stage->latch.output, stage->taken_back);
    signal = stage->output;
  }
  graph_ = circuit.finish(signal);
}

void CounterGraph::finish_stage(std::size_t depth, Play& play) const {
  if (depth == stages_.size()) return;
  const Stage& stage = stages_[depth];
  play.turn_on(stage.hold);
  play.remember(stage.latch, [&] { finish_stage(depth + 1, play); });
  play.turn_on(stage.output);
}

std::vector<int> CounterGraph::solution(Budget& budget) const {
  Play play(graph_, budget);
  finish_stage(0, play);
  return play.reversals();
}

}  // namespace puzzlesat::reduce
