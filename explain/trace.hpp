#pragma once

#include "explain/explanation.hpp"
#include "native/search/ladder.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"
#include "puzzles/job.hpp"
#include "puzzles/tipover/tipover.hpp"

namespace puzzlesat::explain {

// What a rung of the textbook ladder did on one puzzle.
struct Trace {
  struct Entry {
    native::Event event;
    int depth;  // The choices in force, with the one that this event makes or undoes.
    std::string text;
  };

  std::string to_text() const;
  std::string to_json() const;

  // "fc: solved after 12 nodes", or where it was cut.
  std::string summary() const;

  native::Rung rung;
  int columns = 0;
  std::vector<std::string> value_names;  // In JSON.
  std::vector<Entry> entries;
  bool is_cut = false;
};

Trace trace_futoshiki(const futoshiki::Futoshiki& puzzle, native::Rung rung, Job& job,
                      std::size_t most_events);
Trace trace_tipover(const tipover::TipOver& board, native::Rung rung, Job& job,
                    std::size_t most_events);

}  // namespace puzzlesat::explain
