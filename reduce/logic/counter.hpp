#pragma once

#include "reduce/logic/play.hpp"

namespace puzzlesat::reduce {

// A constraint graph whose shortest solution at least doubles with each stage. A stage has one
// input. It must lend that to the stage inside it until that has unlocked its latch, and then take
// it back, which undoes all that the inner stage did.
class CounterGraph {
 public:
  explicit CounterGraph(int stages);

  const ConstraintGraph& graph() const { return graph_; }
  std::vector<int> solution(Budget& budget) const;

 private:
  struct Stage {
    Signal hold;
    Signal taken_back;
    Circuit::Latch latch;
    Signal output;
  };

  void finish_stage(std::size_t depth, Play& play) const;

  std::vector<Stage> stages_;  // From the outside in.
  ConstraintGraph graph_;
};

}  // namespace puzzlesat::reduce
