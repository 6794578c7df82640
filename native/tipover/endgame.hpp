#pragma once

#include <memory>

#include "native/tipover/engines.hpp"
#include "native/tipover/planner.hpp"

namespace puzzlesat::native {

// An easier board: the places within `radius` cells of the target are as they were, and all the
// rest, with its falls, is one flat place that is always there and is in nobody's way.
//
// Leave the distant tips out of a real solution, and each walk that is left can still be made. So
// if this board has no solution, the real one has none.
tipover::Layout endgame_of(const tipover::TipOver& board, const FallGraph& graph, int radius,
                           Budget& budget);

// Tries to refute ever wider endgames. An obstacle before the target stops the other searches only
// after a long way there, and they pay for that way again at every attempt.
class EndgameSearch {
 public:
  EndgameSearch(const tipover::TipOver& board, const FallGraph& graph, const TipOverTuning& tuning,
                Effort& effort);

  // Goes on for about that much work. True if the board has no solution.
  bool refutes(std::int64_t work);

 private:
  struct Attempt {
    Attempt(FallGraph endgame, const TipOverTuning& tuning, Effort& effort);

    FallGraph graph;
    NoveltySearch novelty;
    Cdcl cdcl;
    Planner planner;
  };

  const tipover::TipOver& board_;
  const FallGraph& graph_;
  const TipOverTuning& tuning_;
  Effort& effort_;
  int radius_;
  std::unique_ptr<Attempt> attempt_;
};

}  // namespace puzzlesat::native
