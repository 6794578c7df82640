#include "native/futoshiki/engines.hpp"
#include "native/futoshiki/cdcl_search.hpp"
#include "native/futoshiki/mask_kernel.hpp"
#include "native/futoshiki/vector_kernel.hpp"

namespace puzzlesat::native {
namespace {

// Up to order 10 a vector node costs a twentieth of a learned conflict, and learning seldom makes
// that up. On larger grids one wrong early choice can cost the depth-first search for ever.
std::uint64_t patience_for(int order) { return order <= 10 ? 30'000 : 1'000; }

}  // namespace

void solve_tuned(const futoshiki::Futoshiki& puzzle, Path path, Job& job) {
  Attempt attempt(job, patience_for(puzzle.order));
  if (path == Path::portable || (path == Path::best && puzzle.order <= largest_vector_order)) {
    if (path == Path::portable || !search_on_vectors(puzzle, attempt)) {
      MaskKernel kernel(puzzle);
      search_by_copying(kernel, attempt);
    }
    if (!attempt.gave_up()) return;
  }
  search_with_learning(puzzle, attempt.solutions(), job);
}

}  // namespace puzzlesat::native
