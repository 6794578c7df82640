#pragma once

#include "cli/terminal.hpp"
#include "compare/study/study.hpp"

namespace puzzlesat::cli {

// Generates and reads a study's puzzles, and shows how far it is.
inline std::vector<compare::StudyInstance> puzzles_of(const compare::Study& study,
                                                      std::size_t engine_count) {
  ProgressBar progress(study.generated_count(engine_count), "puzzles generated");
  return study.instances(note, [&] { progress.advance(); });
}

}  // namespace puzzlesat::cli
