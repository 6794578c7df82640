#include "native/futoshiki/engines.hpp"
#include "native/futoshiki/learning_search.hpp"
#include "native/futoshiki/mask_kernel.hpp"
#include "native/futoshiki/vector_kernel.hpp"
#include "native/tune.hpp"

namespace puzzlesat::native {

void solve_tuned(const futoshiki::Futoshiki& puzzle, Path path, Job& job) {
  // About as long as the learning search takes on a hard puzzle of order 9.
  const std::uint64_t patience = TUNE(6, 2000);
  Attempt attempt(job, patience);
  if (path != Path::learning) {
    if (path == Path::portable || !search_on_vectors(puzzle, attempt)) {
      MaskKernel kernel(puzzle);
      search_by_copying(kernel, attempt);
    }
    if (!attempt.gave_up()) return;
  }
  search_with_learning(puzzle, attempt.solutions(), job);
}

}  // namespace puzzlesat::native
