#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "puzzles/format.hpp"
#include "sat/formula.hpp"

namespace puzzlesat::talk {

struct Request {
  std::string folder;
  std::vector<std::string> only;        // Sections; empty for all.
  std::optional<std::string> source;    // The path of an edited talk.md.
  std::optional<sat::Formula> formula;  // By default the one that the source was made with.
  int signs_order = 5;                  // Of the grids in the experiment on what signs save.
};

// Those of the talk as it comes.
std::vector<std::string> section_names();

// Runs the experiments that the slides need, writes the slides and their data, and returns the path
// of the page. It calls on_progress(done, total) as it goes.
std::string write_talk(Request request, const NoteSink& on_note,
                       const std::function<void(std::size_t, std::size_t)>& on_progress);

}  // namespace puzzlesat::talk
