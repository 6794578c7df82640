#pragma once

#include <vector>

#include "encoder/planks/move_encoder.hpp"

namespace puzzlesat::encoder {

// Proves a plank puzzle unsolvable, which no horizon can. It grows a set of states from the first
// one, asking the solver for a move that leaves the set. If none does, and no state of the set has
// the target within reach, the set holds all that can ever happen.
class Closure {
 public:
  Closure(const planks::Layout& layout, const SatRoute& route, Job& job);

  // Works on for up to that many solver calls. True once the puzzle is proved unsolvable.
  bool grow(std::int64_t calls);

  // "Some state of the set is at the target, or has a move that leaves the set". Nothing in it is
  // taken on trust: whatever the set is, a refutation shows that the puzzle is unsolvable.
  Formula escape() const;

 private:
  std::vector<Lit> describe(const RiverState& literals, const std::vector<int>& filled,
                            int stump) const;
  void add_state(const std::vector<int>& filled, int stump);

  const planks::Layout& layout_;
  Session session_;
  RiverState before_;
  RiverState after_;
  Lit at_target_;
  Lit moves_;
  std::vector<Lit> is_state_;  // For each state of the set: the move starts from it.
  std::size_t closed_ = 0;     // The states from which no move leaves the set.
  bool solvable_ = false;
};

}  // namespace puzzlesat::encoder
