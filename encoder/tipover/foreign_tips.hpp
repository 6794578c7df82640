#pragma once

#include "encoder/session.hpp"
#include "puzzles/tipover/tipover.hpp"

// Someone else's encoding of TipOver. Comments "c tip VARIABLE r c N|S|E|W [STEP]" say what its
// variables mean. These are the parts of ForeignEncoding.
namespace puzzlesat::encoder {

Formula read_foreign_tips(const tipover::TipOver& board, Lines& dimacs);

// The true tips by their steps, up to the first that wins. Without steps, any playable order
// counts.
Solution decode_foreign_tips(const tipover::TipOver& board, const sat::Legend& legend,
                             const Model& model);

}  // namespace puzzlesat::encoder
