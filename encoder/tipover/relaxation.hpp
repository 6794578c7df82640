#pragma once

#include "encoder/tipover/encodings.hpp"

// What `relaxed` and `contracted` have in common. Both leave time out, so a model only chooses some
// tips, and it remains to play them.
namespace puzzlesat::encoder {

// Sorts the places by the number of falls that it takes to get there, and gives for each number the
// falls that lead one further. A path to the target uses one of each such ring. A solver would have
// to count arcs to see that, and so is slow to refute a tipper shut in near the start.
std::vector<std::vector<int>> rings_of(const tipover::Layout& layout, bool may_clear);

// What comes of playing only the tips that a model chose, in whatever order.
struct Replay {
  std::optional<Solution> solution;
  // If every order was tried in vain: the other tips that were legal on the way. Any solution has a
  // first tip that is not among the chosen, and so has one of these.
  std::optional<std::vector<tipover::Tip>> ways_out;
};

// Gives up, with neither result, after some thousand positions.
Replay replay(const tipover::TipOver& board, const std::vector<tipover::Tip>& chosen);

// Plays the tips that a model chose.
Replay play(const tipover::TipOver& board, const tipover::Layout& layout, const sat::Legend& legend,
            const Model& model);

// The solution that those tips give; or else the tips themselves, for the checker to refuse.
Solution decode_relaxation(const tipover::TipOver& board, const sat::Legend& legend,
                           const Model& model);

// A relaxation may give neither a solution nor a refutation.
struct Finding {
  std::optional<Solution> solution;
  bool is_refuted = false;
};

using Attempt = Finding (*)(const tipover::TipOver&, const tipover::Layout&, const SatRoute&, Job&);

Finding try_relaxed(const tipover::TipOver& board, const tipover::Layout& layout,
                    const SatRoute& route, Job& job);

// Does a whole job: by each attempt in turn, and in steps for what those leave open.
void solve_by_relaxations(const tipover::TipOver& board, std::initializer_list<Attempt> attempts,
                          const SatRoute& route, Job& job);

}  // namespace puzzlesat::encoder
