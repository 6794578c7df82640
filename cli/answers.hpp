#pragma once

#include <string>

#include "puzzles/outcome.hpp"
#include "solve/inputs.hpp"

// How `solve` prints what it found.
namespace puzzlesat::cli {

struct Reply {
  const Entry& entry;  // With an error, there is no outcome.
  const Outcome& outcome;
  std::string_view engine;
  std::string_view encoding;  // With its switches; empty if the engine has none.
  Goal goal;
  bool is_counting;
};

// One JSON object on one line.
void append_json(std::string& out, const Reply& reply);

// The answer in words that `check` reads back. With `titled`, the puzzle's name comes before it.
void append_text(std::string& out, const Reply& reply, bool titled);

}  // namespace puzzlesat::cli
