#include "native/grid/depth_first/byte_kernel.hpp"

#include "native/grid/learning/cdcl_search.hpp"
#include "native/grid/engines.hpp"
#include "native/grid/depth_first/mask_kernel.hpp"
#include "native/grid/depth_first/vector_kernel.hpp"

namespace puzzlesat::native {
namespace {

FutoshikiPath::Kernel search_depth_first(const futoshiki::Futoshiki& puzzle, NodeLimit& limit,
                                         bool uses_vectors) {
  const auto search = puzzle.order <= largest_byte_order ? search_on_bytes : search_on_vectors;
  const bool ran_on_vectors = uses_vectors && search(puzzle, limit);
  if (ran_on_vectors) return FutoshikiPath::Kernel::vectors;
  with_sets_for(puzzle.order, [&]<class Set>(Set) {
    MaskKernel<Set> kernel(puzzle);
    search_by_copying(kernel, limit);
  });
  return FutoshikiPath::Kernel::masks;
}

}  // namespace

FutoshikiPath solve_tuned(const futoshiki::Futoshiki& puzzle, Job& job,
                          const FutoshikiTuning& tuning) {
  job.stats.conflicts.start();
  job.stats.decisions.start();
  const bool is_small = puzzle.order <= tuning.largest_small_order;
  NodeLimit limit(job, is_small ? tuning.small_node_limit : tuning.large_node_limit, tuning);
  FutoshikiPath path;
  if (puzzle.order <= tuning.largest_depth_first_order) {
    path.depth_first = search_depth_first(puzzle, limit, tuning.uses_vectors);
    if (!limit.is_reached()) return path;
  }
  const std::vector<Solution> found = limit.solutions();
  assert(found.size() == job.count);
  path.used_cdcl = true;
  path.solutions_handed_over = found.size();
  path.solved_locally = search_by_cdcl(puzzle, found, job, tuning).solved_locally;
  return path;
}

}  // namespace puzzlesat::native
