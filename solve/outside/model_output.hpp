#pragma once

#include "puzzles/answer.hpp"

// What a solver printed when a user ran it on a model from `encode --to`.
namespace puzzlesat::solve {

struct ModelOutput {
  std::string_view language;
  // MiniZinc's rows of numbers between dashes could also be the answers to several puzzles.
  bool could_be_plain_answers = false;
};

// Tells from the first lines whose output this is. Nothing for any other answer.
std::optional<ModelOutput> find_model_output(const Puzzle& puzzle, Lines lines);

// Reads all the lines. Throws Undecided or WrongAnswer, as ModelAnswers does.
Answer read_model_output(const Puzzle& puzzle, Lines& lines, std::string_view language);

}  // namespace puzzlesat::solve
