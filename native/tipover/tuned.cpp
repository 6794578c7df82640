// Search over positions finds solutions fast, and the fewest tips. Where the relaxation sees a way
// and there is none, it drowns; the planner refutes such boards at once. So they take turns.
#include "native/tipover/position_space.hpp"
#include "native/tipover/engines.hpp"
#include "native/tipover/planner.hpp"

namespace puzzlesat::native {
namespace {

// Most boards are over within the first turn, and never pay for a planner.
constexpr std::int64_t work_a_turn = 500'000;

// The planner's steps are cheaper, and this takes about as long.
constexpr std::int64_t planning_a_turn = 2 * work_a_turn;

using Aim = BestFirst::Aim;
using Falls = std::optional<std::vector<int>>;

// Greedy search can lose its way where A* does not.
Falls find_any(const FallGraph& graph, Job& job) {
  BestFirst greedy(graph, job, Aim::any_solution);
  if (greedy.run(work_a_turn)) return greedy.result();
  BestFirst a_star(graph, job, Aim::fewest_tips);
  Planner planner(graph, job);
  while (true) {
    const auto verdict = planner.learner.search(planning_a_turn);
    if (verdict == Learner::Result::exhausted) return std::nullopt;
    if (verdict == Learner::Result::solved) return planner.plan();
    if (a_star.run(work_a_turn)) return a_star.result();
    if (greedy.run(work_a_turn)) return greedy.result();
  }
}

// A* closes in on the fewest tips from below, and the planner from above.
Falls find_fewest(const FallGraph& graph, Job& job) {
  BestFirst a_star(graph, job, Aim::fewest_tips);
  if (a_star.run(work_a_turn)) return a_star.result();
  BestFirst greedy(graph, job, Aim::any_solution);
  greedy.run(work_a_turn);
  Falls best = greedy.result();
  Planner planner(graph, job);
  if (best) planner.demand_fewer_than(best->size());
  while (true) {
    const auto verdict = planner.learner.search(planning_a_turn);
    if (verdict == Learner::Result::exhausted) return best;
    if (verdict == Learner::Result::solved) {
      best = planner.plan();
      planner.demand_fewer_than(best->size());
    } else if (a_star.run(work_a_turn)) {
      return a_star.result();
    }
  }
}

}  // namespace

void solve_tuned(const tipover::TipOver& board, Job& job) {
  const FallGraph graph(board, job.budget);
  if (const Falls falls = job.goal.optimal ? find_fewest(graph, job) : find_any(graph, job))
    job.found(graph.layout.solution_of(*falls));
}

}  // namespace puzzlesat::native
