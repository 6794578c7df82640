// Search over positions finds solutions fast, and the fewest tips. It is slow on an unsolvable
// board whose relaxation is solvable, and the planner refutes those at once. So they take turns.
#include "native/tipover/bitboard_search.hpp"
#include "native/tipover/engines.hpp"
#include "native/tipover/planner.hpp"
#include "native/tipover/position_space.hpp"

namespace puzzlesat::native {
namespace {

struct Verdict {
  std::optional<std::vector<int>> falls;
  TipOverPart by;
};

// Only A* sees early that a position is lost.
Verdict find_any(const FallGraph& graph, Job& job, const TipOverTuning& tuning) {
  NoveltySearch novelty(graph, tuning.any_solution, job);
  if (novelty.run(tuning.first_turn_a_node * graph.size()))
    return {novelty.result(), TipOverPart::novelty};
  PositionSearch a_star(graph, Strategy::a_star, tuning.few_falls, job);
  if (a_star.run(tuning.search_turn)) return {a_star.result(), TipOverPart::a_star};
  Cdcl cdcl(job, tuning.cdcl);
  Planner planner(graph, cdcl, job.budget);
  while (true) {
    const Cdcl::Result result = cdcl.search(tuning.planner_turn);
    if (result == Cdcl::Result::exhausted) return {std::nullopt, TipOverPart::planner};
    if (result == Cdcl::Result::solved) return {planner.plan(), TipOverPart::planner};
    if (novelty.run(tuning.search_turn)) return {novelty.result(), TipOverPart::novelty};
    if (a_star.run(tuning.search_turn)) return {a_star.result(), TipOverPart::a_star};
  }
}

std::optional<int> first_estimate(const FallGraph& graph) {
  Position start(graph);
  start.walk();
  return start.estimate();
}

// A* closes in on the fewest tips from below, and the others from above.
Verdict find_fewest(const FallGraph& graph, Job& job, const TipOverTuning& tuning) {
  NoveltySearch novelty(graph, tuning.short_solution, job);
  const bool is_over = novelty.run(tuning.first_turn_a_node * graph.size());
  std::optional<std::vector<int>> best = novelty.result();
  if (is_over && (!best || std::ssize(*best) == first_estimate(graph)))
    return {best, TipOverPart::novelty};
  PositionSearch a_star(graph, Strategy::a_star, tuning.few_falls, job);
  if (a_star.run(tuning.search_turn)) return {a_star.result(), TipOverPart::a_star};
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
  const bool is_done = search_on_bitboards(board, job, tuning.most_bitboard_positions);
  if (is_done) return TipOverPart::bitboards;
  const FallGraph graph(board, job.budget);
  const auto [falls, by] =
      job.goal.optimal ? find_fewest(graph, job, tuning) : find_any(graph, job, tuning);
  if (falls) job.found(graph.layout.solution_of(*falls));
  return by;
}

}  // namespace puzzlesat::native
