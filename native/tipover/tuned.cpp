// Novelty search solves most boards at once, and corridor search finds the fewest tips. Searches
// over positions are slow before a bottleneck, where the planner is fast. So they take turns.
#include "base/turns.hpp"
#include "native/tipover/bitboard_search.hpp"
#include "native/tipover/corridor.hpp"
#include "native/tipover/corridor_search.hpp"
#include "native/tipover/engines.hpp"
#include "native/tipover/planner/planner.hpp"
#include "native/tipover/position_space.hpp"

namespace puzzlesat::native {
namespace {

using Falls = std::optional<std::vector<int>>;

struct Verdict {
  std::optional<Solution> solution;
  TipOverPart by;
};

Verdict verdict_of(const FallGraph& graph, const Falls& falls, TipOverPart by) {
  return {falls ? std::optional(graph.layout.solution_of(*falls)) : std::nullopt, by};
}

// The planner as a worker. It leaves its plan in `plan`, if there is one.
Worker planning(Cdcl& cdcl, Planner& planner, std::int64_t turn, Falls& plan) {
  const auto run = [&](std::int64_t work) {
    const Cdcl::Result result = cdcl.search(work);
    if (result == Cdcl::Result::solved) plan = planner.plan();
    return answered_if(result != Cdcl::Result::paused);
  };
  return {run, turn};
}

// Likewise, a search over positions.
template <class Search>
Worker searching(Search& search, std::int64_t turn, Falls& plan) {
  const auto run = [&](std::int64_t work) {
    const bool is_over = search.run(work);
    if (is_over) plan = search.result();
    return answered_if(is_over);
  };
  return {run, turn};
}

// Only A* sees early that a position is lost.
Verdict find_any(const FallGraph& graph, Job& job, const TipOverTuning& tuning) {
  NoveltySearch novelty(graph, tuning.any_solution, job);
  if (novelty.run(tuning.first_turn_per_node * graph.size()))
    return verdict_of(graph, novelty.result(), TipOverPart::novelty);
  PositionSearch a_star(graph, Strategy::a_star, tuning.few_falls, job);
  Cdcl cdcl(job, tuning.cdcl);
  Planner planner(graph, cdcl, job.budget, tuning.planner);
  Falls plan;
  const std::array workers{planning(cdcl, planner, tuning.planner_turn, plan),
                           searching(a_star, tuning.search_turn, plan),
                           searching(novelty, tuning.search_turn, plan)};
  constexpr std::array parts{TipOverPart::planner, TipOverPart::a_star, TipOverPart::novelty};
  const std::size_t winner = run_in_turn(workers);
  return verdict_of(graph, plan, parts[winner]);
}

std::optional<int> first_estimate(const FallGraph& graph) {
  Position start(graph);
  start.walk();
  return start.estimate();
}

// Any solution of at most that many tips.
Verdict find_within(const FallGraph& graph, int tips, Job& job, const TipOverTuning& tuning) {
  CorridorSearch search(graph, tips, job);
  if (search.run(tuning.corridor_turn))
    return verdict_of(graph, search.result(), TipOverPart::corridor);
  Cdcl cdcl(job, tuning.cdcl);
  Planner planner(graph, cdcl, job.budget, tuning.planner);
  planner.demand_fewer_than(tips + 1);
  Falls plan;
  const std::array workers{planning(cdcl, planner, tuning.bounded_planner_turn, plan),
                           searching(search, tuning.corridor_turn, plan)};
  const std::size_t winner = run_in_turn(workers);
  return verdict_of(graph, plan, winner == 0 ? TipOverPart::planner : TipOverPart::corridor);
}

// Any solution gives an upper bound, and what is shorter lies in a corridor. The search starts
// with the narrowest corridor, since a wider one takes much longer.
Verdict find_fewest(const tipover::TipOver& board, const FallGraph& graph, Job& job,
                    const TipOverTuning& tuning) {
  const std::optional<int> least = first_estimate(graph);
  Falls best;
  for (const NoveltyTuning& prices : tuning.short_solutions) {
    NoveltySearch novelty(graph, prices, job);
    const bool is_over = novelty.run(tuning.bounding_turn_per_node * graph.size());
    const Falls falls = novelty.result();
    if (is_over && (!falls || std::ssize(*falls) == least))
      return verdict_of(graph, falls, TipOverPart::novelty);
    if (falls && (!best || falls->size() < best->size())) best = falls;
  }
  Verdict first =
      best ? verdict_of(graph, best, TipOverPart::novelty) : find_any(graph, job, tuning);
  if (!first.solution) return first;
  Verdict shorter{std::nullopt, first.by};
  for (int tips = least.value(); tips < board.length(*first.solution) && !shorter.solution; ++tips)
    shorter = find_within(FallGraph(board, corridor_of(graph, tips, job.budget), job.budget), tips,
                          job, tuning);
  return shorter.solution ? shorter : Verdict{first.solution, shorter.by};
}

}  // namespace

TipOverPart solve_tuned(const tipover::TipOver& board, Job& job, const TipOverTuning& tuning) {
  const bool is_done = search_on_bitboards(board, job, tuning.most_bitboard_positions);
  if (is_done) return TipOverPart::bitboards;
  const FallGraph graph(board, job.budget);
  const auto [solution, by] =
      job.goal.optimal ? find_fewest(board, graph, job, tuning) : find_any(graph, job, tuning);
  if (solution) job.found(*solution);
  return by;
}

}  // namespace puzzlesat::native
