#include "native/grid/local/grid_finder.hpp"

namespace puzzlesat::native {

GridFinder::GridFinder(const grid::Model& puzzle, std::vector<WideMask> domains, Job& job,
                       const GridTuning& tuning, Shares plain_shares)
    : puzzle_(puzzle),
      domains_(std::move(domains)),
      job_(job),
      tuning_(tuning),
      plain_shares_(std::move(plain_shares)),
      random_(job.goal.seed.value_or(0)),
      swaps_values_(!is_only_annealed(puzzle)) {
  if (!swaps_values_ && can_anneal())
    annealer_.emplace(puzzle, domains_, random_.next(),
                      puzzle.has_boxes() ? tuning.box_annealing : tuning.gap_annealing);
}

bool GridFinder::can_anneal() const {
  int candidates = 0;
  for (const WideMask domain : domains_) candidates += size_of(domain);
  return candidates <= tuning_.most_annealed_candidates;
}

void GridFinder::take_turn(std::int64_t work) {
  if (swaps_values_) return swap_and_anneal(work);
  annealer_.value().anneal(job_.budget);
  keep_best_of(*annealer_);
}

void GridFinder::swap_and_anneal(std::int64_t work) {
  if (!local_) local_.emplace(puzzle_, plain_shares_(), random_.next(), tuning_.local);
  const bool is_solved = local_->run(work, job_);
  keep_best_of(*local_);
  if (is_solved || !can_anneal()) return;
  const LocalSearch annealed = best_annealed();
  const bool is_as_good = annealed.best_faults() <= best_faults_;
  annealings_ = is_as_good ? tuning_.annealings_per_turn : 1;
  if (is_as_good) keep_best_of(annealed);
}

LocalSearch GridFinder::best_annealed() {
  if (!annealer_) annealer_.emplace(puzzle_, domains_, random_.next(), tuning_.annealing);
  std::optional<LocalSearch> best;
  for (int round = 0; round < annealings_ && (!best || best->best_faults() > 0); ++round) {
    annealer_->anneal(job_.budget);
    LocalSearch polishing(puzzle_, annealer_->shares(), random_.next(), tuning_.local);
    polishing.run(tuning_.polishing_turn, job_);
    if (!best || polishing.best_faults() < best->best_faults()) best.emplace(std::move(polishing));
  }
  return std::move(best).value();
}

}  // namespace puzzlesat::native
