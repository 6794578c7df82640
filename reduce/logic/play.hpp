#pragma once

#include "base/budget.hpp"
#include "reduce/logic/constraint_graph.hpp"

namespace puzzlesat::reduce {

// A longer solution would not fit in a file that can be read back.
constexpr std::size_t most_witness_moves = 10'000'000;
[[noreturn]] void refuse_long_witness();

// A sequence of moves on a constraint graph, written by someone who knows the way.
class Play {
 public:
  Play(const ConstraintGraph& graph, Budget& budget)
      : graph_(graph), budget_(budget), is_on_(graph.edges.size()) {}

  // Turns a signal on, and first all that it needs. An OR takes an input that can be turned on
  // without a new choice.
  void turn_on(Signal signal);

  // Sets a latch by the moves of `unlock`, and then takes those moves back. Since every move can
  // be undone, nothing remains of them but the latch's bit.
  template <class Unlock>
  void remember(const Circuit::Latch& latch, Unlock unlock) {
    const std::size_t first = reversals_.size();
    unlock();
    turn_on(latch.unlock);
    const std::size_t last = reversals_.size();
    turn_on(latch.stored);
    for (std::size_t move = last; move > first; --move) reverse(reversals_[move - 1]);
  }

  // The edge of each move.
  const std::vector<int>& reversals() const { return reversals_; }

 private:
  void reverse(int edge);
  std::vector<Signal> inputs_of(Signal signal) const;
  bool needs_no_choice(Signal signal) const;

  const ConstraintGraph& graph_;
  Budget& budget_;
  std::vector<bool> is_on_;
  std::vector<int> reversals_;
};

}  // namespace puzzlesat::reduce
