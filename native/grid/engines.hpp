#pragma once

#include "native/grid/tuning.hpp"
#include "native/search/depth_first.hpp"
#include "puzzles/grid/model.hpp"

namespace puzzlesat::native {

// `watcher` may be empty.
void climb_ladder(const grid::Model& puzzle, Job& job, Rung rung, const Watcher& watcher = {});

// The way that the tuned engine took.
struct GridPath {
  enum class Kernel { none, vectors, masks };

  Kernel depth_first = Kernel::none;
  bool used_cdcl = false;
  bool solved_locally = false;
  std::size_t solutions_handed_over = 0;
};

// Searches depth first, and hands over to CDCL and local search at a node limit.
GridPath solve_tuned(const grid::Model& puzzle, Job& job, const GridTuning& tuning = {});

}  // namespace puzzlesat::native
