#include "native/grid/depth_first/byte_kernel.hpp"

#include "native/grid/depth_first/band_kernel.hpp"
#include "native/grid/depth_first/mask_kernel.hpp"
#include "native/grid/depth_first/vector_kernel.hpp"
#include "native/grid/engines.hpp"
#include "native/grid/portfolio.hpp"

namespace puzzlesat::native {
namespace {

GridPath::Kernel search_depth_first(const grid::Model& puzzle, NodeLimit& limit, VectorSet set) {
  const auto search = puzzle.has_boxes()                   ? search_on_bands
                      : puzzle.order <= largest_byte_order ? search_on_bytes
                                                           : search_on_vectors;
  const bool ran_on_vectors = set != VectorSet::none && search(puzzle, limit, set);
  if (ran_on_vectors) return GridPath::Kernel::vectors;
  with_sets_for(puzzle.order, [&]<class Set>(Set) {
    MaskKernel<Set> kernel(puzzle);
    search_by_copying(kernel, limit);
  });
  return GridPath::Kernel::masks;
}

}  // namespace

GridPath solve_tuned(const grid::Model& puzzle, Job& job, const GridTuning& tuning,
                     Teamwork teamwork) {
  job.stats.conflicts.start();
  job.stats.decisions.start();
  const bool is_small = puzzle.order <= tuning.largest_small_order;
  NodeLimit limit(job, is_small ? tuning.small_node_limit : tuning.large_node_limit, tuning);
  GridPath path;
  if (puzzle.order <= tuning.largest_depth_first_order) {
    path.depth_first = search_depth_first(puzzle, limit, usable(tuning.widest));
    if (!limit.is_reached()) return path;
  }
  const std::vector<Solution> found = limit.solutions();
  assert(found.size() == job.count);
  path.used_cdcl = true;
  path.solutions_handed_over = found.size();
  const PortfolioPath later = search_in_turns(puzzle, found, job, tuning, nullptr, teamwork);
  path.solved_locally = later.solved_locally;
  path.exhausted_by_lookahead = later.exhausted_by_lookahead;
  return path;
}

}  // namespace puzzlesat::native
