// Search over positions finds solutions fast, and the fewest tips. It is slow on an unsolvable
// board whose relaxation is solvable, and the planner refutes those at once. So they take turns.
#include "native/tipover/engines.hpp"
#include "native/tipover/planner.hpp"
#include "native/tipover/position_space.hpp"

namespace puzzlesat::native {
namespace {

struct Verdict {
  std::optional<std::vector<int>> falls;
  TipOverPart by;
};

// Greedy search can lose its way where A* does not.
Verdict find_any(const FallGraph& graph, Job& job, const TipOverTuning& tuning) {
  PositionSearch greedy(graph, Strategy::greedy, tuning.few_falls, job);
  if (greedy.run(tuning.search_turn)) return {greedy.result(), TipOverPart::greedy};
  PositionSearch a_star(graph, Strategy::a_star, tuning.few_falls, job);
  Cdcl cdcl(job, tuning.cdcl);
  Planner planner(graph, cdcl, job.budget);
  while (true) {
    const Cdcl::Result result = cdcl.search(tuning.planner_turn);
    if (result == Cdcl::Result::exhausted) return {std::nullopt, TipOverPart::planner};
    if (result == Cdcl::Result::solved) return {planner.plan(), TipOverPart::planner};
    if (a_star.run(tuning.search_turn)) return {a_star.result(), TipOverPart::a_star};
    if (greedy.run(tuning.search_turn)) return {greedy.result(), TipOverPart::greedy};
  }
}

// A* closes in on the fewest tips from below, and the planner from above.
Verdict find_fewest(const FallGraph& graph, Job& job, const TipOverTuning& tuning) {
  PositionSearch a_star(graph, Strategy::a_star, tuning.few_falls, job);
  if (a_star.run(tuning.search_turn)) return {a_star.result(), TipOverPart::a_star};
  PositionSearch greedy(graph, Strategy::greedy, tuning.few_falls, job);
  greedy.run(tuning.search_turn);
  std::optional<std::vector<int>> best = greedy.result();
  Cdcl cdcl(job, tuning.cdcl);
  Planner planner(graph, cdcl, job.budget);
  if (best) planner.demand_fewer_than(best->size());
  while (true) {
    const Cdcl::Result result = cdcl.search(tuning.planner_turn);
    if (result == Cdcl::Result::exhausted) return {best, TipOverPart::planner};
    if (result == Cdcl::Result::solved) {
      best = planner.plan();
      planner.demand_fewer_than(best->size());
    } else if (a_star.run(tuning.search_turn)) {
      return {a_star.result(), TipOverPart::a_star};
    }
  }
}

}  // namespace

TipOverPart solve_tuned(const tipover::TipOver& board, Job& job, const TipOverTuning& tuning) {
  const FallGraph graph(board, job.budget);
  const auto [falls, by] =
      job.goal.optimal ? find_fewest(graph, job, tuning) : find_any(graph, job, tuning);
  if (falls) job.found(graph.layout.solution_of(*falls));
  return by;
}

}  // namespace puzzlesat::native
