// Search over positions finds solutions fast, and the fewest tips. Where the relaxation sees a way
// and there is none, it drowns; the planner refutes such boards at once. So they take turns.
#include "native/tipover/best_first.hpp"
#include "native/tipover/engines.hpp"
#include "native/tipover/planner.hpp"

namespace puzzlesat::native {
namespace {

// Most boards are over within the first turn, and never pay for a planner.
constexpr std::int64_t work_a_turn = 500'000;

std::optional<std::vector<int>> find_falls(const FallGraph& graph, Job& job) {
  BestFirst search(graph, job);
  if (search.run(work_a_turn)) return search.result();
  Planner planner(graph, job);
  auto verdict = Learner::Result::paused;
  do {
    if (verdict == Learner::Result::paused) verdict = planner.learner.search(work_a_turn / 2);
    if (verdict == Learner::Result::exhausted) return std::nullopt;
    if (verdict == Learner::Result::solved && !job.goal.optimal) return planner.plan();
  } while (!search.run(work_a_turn));
  return search.result();
}

}  // namespace

void solve_tuned(const tipover::TipOver& board, Job& job) {
  const FallGraph graph(board, job.budget);
  if (const auto falls = find_falls(graph, job)) job.found(graph.layout.solution_of(*falls));
}

}  // namespace puzzlesat::native
