#pragma once

#include "base/budget.hpp"
#include "explain/explanation.hpp"
#include "kinds/judgement.hpp"
#include "puzzles/answer.hpp"
#include "solve/claims.hpp"

namespace puzzlesat::solve {

// Holds the solutions of the next answer in `lines` against the rules. With `limits`, it also tests
// its claims.
Judgement judge_answer(const Puzzle& puzzle, Lines& lines, std::optional<Limits> limits = {});

// The same for all of `lines`, which a solver printed for our model in that language.
Judgement judge_answer(const Puzzle& puzzle, Lines& lines, std::string_view language,
                       Limits limits);

// A player's work, which is not judged: a grid with 0 for a blank, or the moves so far. A text with
// nothing in it is no work. Throws Error if it cannot be read.
Solution read_state(const Puzzle& puzzle, Text& text);

// The same, or work with pencil marks, or a half-played picture.
explain::Question read_work(const Puzzle& puzzle, Text& text, Budget& budget);

}  // namespace puzzlesat::solve
