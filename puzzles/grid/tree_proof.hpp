#pragma once

#include "puzzles/puzzle.hpp"

namespace puzzlesat::grid {

// Takes a refutation by cases, step by step. A literal is 1 + cell × n + value (from 0) for "the
// cell holds the value", and the negative of that for "it does not".
class TreeProof {
 public:
  TreeProof() = default;
  TreeProof(const TreeProof&) = delete;
  TreeProof& operator=(const TreeProof&) = delete;
  virtual ~TreeProof() = default;

  virtual void suppose(int literal) = 0;

  // Claims that unit propagation now finds a contradiction. That ends the last supposition, whose
  // opposite then holds under the earlier ones. With none left, it ends the proof.
  virtual void refute() = 0;

  // The present case has this one solution. That ends it as refute() does, if the claim allows for
  // the solution.
  virtual void meet_solution(const Solution& solution) = 0;
};

}  // namespace puzzlesat::grid
