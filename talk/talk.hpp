#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "puzzles/format.hpp"
#include "sat/formula.hpp"

namespace puzzlesat::talk {

struct OwnFormula {
  std::string path;
  sat::Formula formula;
};

struct Request {
  std::string folder;
  std::optional<std::string> only;  // One section in place of all.
  std::optional<OwnFormula> formula;
};

std::vector<std::string> section_names();

// Runs the experiments, writes the slides and their data, and returns the path of the page.
std::string write_talk(const Request& request, const NoteSink& on_note,
                       const std::function<void()>& on_section);

}  // namespace puzzlesat::talk
