// CDCL, local search and annealing take turns. Whichever is doing well gets the longer ones.
#include "native/grid/learning/cdcl_search.hpp"

#include <cmath>

#include "base/turns.hpp"
#include "native/grid/learning/grid_theory.hpp"
#include "native/grid/local/annealer.hpp"
#include "native/grid/local/local_search.hpp"
#include "puzzles/grid/propagator.hpp"

namespace puzzlesat::native {
namespace {

// The two ways to a grid with few faults: one long local search, and short ones from annealed
// grids.
class GridSeekers {
 public:
  // They start from the values that CDCL has left open.
  template <class Set>
  GridSeekers(const grid::Model& puzzle, const ExplainedGrid<Set>& grid, Job& job,
              const GridTuning& tuning)
      : puzzle_(puzzle),
        job_(job),
        tuning_(tuning),
        random_(job.goal.seed.value_or(0)),
        domains_(grid.domains().begin(), grid.domains().end()),
        local_(puzzle, settled_shares(grid), random_.next(), tuning.local) {}

  // Returns the search that has the best grid.
  const LocalSearch& take_turn(std::int64_t work) {
    const bool is_solved = local_.run(work, job_);
    if (is_solved || !can_anneal()) return local_;
    const LocalSearch& annealed = best_annealed();
    const bool is_as_good = annealed.best_faults() <= local_.best_faults();
    annealings_ = is_as_good ? tuning_.annealings_per_turn : 1;
    return is_as_good ? annealed : local_;
  }

 private:
  template <class Set>
  std::vector<float> settled_shares(const ExplainedGrid<Set>& grid) const {
    Beliefs<Set> beliefs(puzzle_, grid);
    for (int sweep = 0; sweep < tuning_.sweeps_for_local_search; ++sweep) beliefs.sweep();
    return beliefs.shares();
  }

  bool can_anneal() const {
    int candidates = 0;
    for (const WideMask domain : domains_) candidates += size_of(domain);
    return candidates <= tuning_.most_annealed_candidates;
  }

  const LocalSearch& best_annealed() {
    if (!annealer_) annealer_.emplace(puzzle_, domains_, random_.next(), tuning_.annealing);
    annealed_.reset();
    for (int round = 0; round < annealings_ && (!annealed_ || annealed_->best_faults() > 0);
         ++round) {
      LocalSearch polishing(puzzle_, annealer_->anneal(job_.budget), random_.next(), tuning_.local);
      polishing.run(tuning_.polishing_turn, job_);
      if (!annealed_ || polishing.best_faults() < annealed_->best_faults())
        annealed_.emplace(std::move(polishing));
    }
    return annealed_.value();
  }

  const grid::Model& puzzle_;
  Job& job_;
  const GridTuning& tuning_;
  Random random_;
  std::vector<WideMask> domains_;
  LocalSearch local_;
  std::optional<Annealer> annealer_;
  std::optional<LocalSearch> annealed_;
  int annealings_ = 1;
};

// The turn of CDCL as a share of the others', from what it has learned since `before`.
double cdcl_share(const CdclCounts& before, const CdclCounts& now, const GridTuning& tuning) {
  if (now.conflicts == before.conflicts) return tuning.least_cdcl_share;
  const double mean_lbd = static_cast<double>(now.lbds - before.lbds) /
                          static_cast<double>(now.conflicts - before.conflicts);
  const double share =
      tuning.greatest_cdcl_share / std::pow(tuning.divisor_per_lbd, mean_lbd - tuning.low_lbd);
  return std::clamp(share, tuning.least_cdcl_share, tuning.greatest_cdcl_share);
}

// Nothing if CDCL has come to an end first. It goes on from the best grid of the others.
template <class Set>
std::optional<Solution> take_turns(const grid::Model& puzzle, Cdcl& cdcl, GridTheory<Set>& theory,
                                   Job& job, const GridTuning& tuning) {
  if (cdcl.search(tuning.first_cdcl_turn) != Cdcl::Result::paused) return std::nullopt;
  theory.drop_beliefs();
  CdclCounts before = cdcl.counts();
  if (cdcl.search(tuning.cdcl_turn) != Cdcl::Result::paused) return std::nullopt;
  cdcl.restart();
  GridSeekers seekers(puzzle, theory.grid(), job, tuning);
  const LocalSearch* nearest = nullptr;
  const auto seek = [&](std::int64_t work) {
    nearest = &seekers.take_turn(work);
    return answered_if(nearest->best_faults() == 0);
  };
  const auto repair = [&](std::int64_t work) {
    if (tuning.cdcl_turn == 0) return Progress::gave_up;
    theory.repair(nearest->best());
    // A turn that learned nothing would be lost at the next restart.
    for (before = cdcl.counts(); cdcl.counts().conflicts == before.conflicts;)
      if (cdcl.search(work) != Cdcl::Result::paused) return Progress::answered;
    return Progress::paused;
  };
  const std::array workers{
      Worker{seek, tuning.local_turn},
      Worker{repair, tuning.cdcl_turn, [&] { return cdcl_share(before, cdcl.counts(), tuning); }}};
  if (run_in_turn(workers, job.budget) == 0) return nearest->best();
  return std::nullopt;
}

template <class Set>
CdclPath search(const grid::Model& puzzle, std::vector<Solution> found, Job& job,
                const GridTuning& tuning, const Solution* audit) {
  const auto open = grid::open_values<Set>(puzzle);
  if (!open) return {};
  Cdcl cdcl(job, tuning.cdcl);
  GridTheory<Set> theory(puzzle, *open, cdcl, job, tuning);
  if (audit != nullptr) cdcl.audit_against(theory.grid().truth_in(*audit));
  // Local search knows rows, columns and signs alone.
  const bool takes_turns =
      found.empty() && tuning.local_turn > 0 && !puzzle.has_boxes() && puzzle.gaps.empty();
  const auto local = takes_turns ? take_turns(puzzle, cdcl, theory, job, tuning) : std::nullopt;
  if (local) {
    const bool wants_more = job.found(*local);
    if (!wants_more) return {cdcl.counts(), true, theory.hall_sets()};
    if (tuning.cdcl_turn == 0)
      throw Undecided(Obstacle::gave_up, "local search finds one solution, and cannot count");
    cdcl.restart();
    found.push_back(*local);
  }
  for (const Solution& solution : found) theory.forbid(solution);
  while (cdcl.search() == Cdcl::Result::solved) {
    const bool wants_more = job.found(theory.solution());
    if (!wants_more) break;
    cdcl.forbid_decisions();
  }
  return {cdcl.counts(), local.has_value(), theory.hall_sets()};
}

}  // namespace

CdclPath search_by_cdcl(const grid::Model& puzzle, const std::vector<Solution>& found, Job& job,
                        const GridTuning& tuning, const Solution* audit) {
  return with_sets_for(
      puzzle.order, [&]<class Set>(Set) { return search<Set>(puzzle, found, job, tuning, audit); });
}

}  // namespace puzzlesat::native
