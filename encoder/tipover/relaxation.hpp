#pragma once

#include "encoder/tipover/encodings.hpp"
#include "encoder/tipover/replay.hpp"

// What `relaxed` and `contracted` have in common. Both leave time out, so a model only chooses some
// tips, and it remains to play them.
namespace puzzlesat::encoder {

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
