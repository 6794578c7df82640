#pragma once

#include "base/budget.hpp"
#include "explain/explanation.hpp"
#include "kinds/judgement.hpp"
#include "puzzles/answer.hpp"

namespace puzzlesat::solve {

// How long the engines may take to test the claims of an answer, unless the user says otherwise.
constexpr double default_claim_seconds = 10;

// Holds an answer's solutions against the rules. With `limits`, the project's engines also test its
// claims: unsolvable, the fewest moves, a count.
Judgement judge_answer(const Puzzle& puzzle, const Answer& answer, std::optional<Limits> limits);

// The same for the next answer in `lines`.
Judgement judge_answer(const Puzzle& puzzle, Lines& lines, std::optional<Limits> limits = {});

// What a search finds wrong with a program's word: that there is no solution, if `solution` is
// null, or else that it has the fewest moves.
std::optional<std::string> false_claim(const Puzzle& puzzle, const Solution* solution,
                                       bool claims_fewest, Limits limits);

// A player's work, which is not judged: a grid with 0 for a blank, or the moves so far. A text with
// nothing in it is no work. Throws Error if it cannot be read.
Solution read_state(const Puzzle& puzzle, Text& text);

// The same, or work with pencil marks, or a half-played picture.
explain::Question read_work(const Puzzle& puzzle, Text& text, Budget& budget);

}  // namespace puzzlesat::solve
