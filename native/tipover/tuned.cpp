#include "native/tipover/best_first.hpp"
#include "native/tipover/engines.hpp"
#include "native/tipover/planner.hpp"

namespace puzzlesat::native {

void solve_tuned(const tipover::TipOver& board, Job& job) {
  const FallGraph graph(board, job.budget);
  BestFirst search(graph, job);
  while (!search.run(1000000)) {
  }
  if (search.result()) job.found(graph.layout.solution_of(*search.result()));
}

void solve_by_planning(const tipover::TipOver& board, Job& job) {
  const FallGraph graph(board, job.budget);
  Planner planner(graph, job);
  if (planner.learner.search() == Learner::Result::solved)
    job.found(graph.layout.solution_of(planner.plan()));
}

}  // namespace puzzlesat::native
