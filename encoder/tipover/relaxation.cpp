#include "encoder/tipover/relaxation.hpp"

namespace puzzlesat::encoder {
namespace {

using tipover::Layout;
using tipover::Tip;
using tipover::TipOver;

// A way to the target by those of the chosen tips that need no clearing.
std::optional<Solution> direct_way(const Layout& layout, std::vector<Tip> chosen) {
  constexpr int on_foot = -1;
  struct Arrival {
    int from = -1;
    int fall = on_foot;
  };
  std::sort(chosen.begin(), chosen.end());
  std::vector<Arrival> arrivals(layout.place_count());
  std::vector<int> reached{layout.start};
  arrivals[layout.start].from = layout.start;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const int place = reached[next];
    const auto reach = [&](const std::vector<int>& places, int fall) {
      for (const int other : places)
        if (arrivals[other].from < 0) {
          arrivals[other] = {place, fall};
          reached.push_back(other);
        }
    };
    reach(layout.neighbours[place], on_foot);
    if (!layout.is_crate(place)) continue;
    for (const int fall : layout.falls_of[place])
      if (layout.falls[fall].in_the_way.empty() &&
          std::binary_search(chosen.begin(), chosen.end(), layout.falls[fall].tip))
        reach(layout.falls[fall].touches, fall);
  }
  if (arrivals[layout.target].from < 0) return std::nullopt;
  std::vector<int> falls;
  for (int place = layout.target; place != layout.start; place = arrivals[place].from)
    if (arrivals[place].fall != on_foot) falls.push_back(arrivals[place].fall);
  std::reverse(falls.begin(), falls.end());
  return layout.solution_of(falls);
}

// The refutation may have rested on dropped falls, rings or refinements, which a proof must not. If
// the plain relaxation has a model, the proof has to be in steps.
void certify_unsolvable(const TipOver& board, const Layout& layout, const SatRoute& route,
                        Job& job) {
  std::vector<Counterclaim> formulas;
  if (!has_only_short_games(layout))
    formulas.emplace_back([&](Formula& cnf) {
      tipover_relaxed.encode(board, route.switches.without_deductions(), std::nullopt, cnf,
                             job.budget);
    });
  formulas.push_back(is_solvable_in_steps(board, layout, route.switches, job.budget));
  certify("the board is unsolvable", formulas, route, job);
}

}  // namespace

Replay play(const TipOver& board, const Layout& layout, const sat::Legend& legend,
            const Model& model) {
  const std::vector<Tip> chosen = true_tips(legend, "fall", model);
  const std::optional<Solution> solution = direct_way(layout, chosen);
  return solution ? Replay{solution, {}} : replay(board, chosen);
}

Solution decode_relaxation(const TipOver& board, const sat::Legend& legend, const Model& model) {
  Budget unlimited;
  const Replay played = play(board, Layout(board, unlimited), legend, model);
  return played.solution.value_or(tipover::to_solution(true_tips(legend, "fall", model)));
}

void solve_by_relaxations(const TipOver& board, std::initializer_list<Attempt> attempts,
                          const SatRoute& route, Job& job) {
  const Layout layout = timed(job.stats.encode_seconds,
                              [&] { return layout_for(board, route.switches, job.budget); });
  Finding finding;
  for (const Attempt attempt : attempts)
    if (!finding.solution && !finding.is_refuted) finding = attempt(board, layout, route, job);
  if (finding.solution && !job.goal.optimal)
    job.found(*finding.solution);
  else if (finding.is_refuted)
    certify_unsolvable(board, layout, route, job);
  else
    solve_by_steps(board, layout, route, job, finding.solution);
}

}  // namespace puzzlesat::encoder
