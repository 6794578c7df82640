// Two ways of branching take turns, over one store of nogoods. Following beliefs finds a solution
// where there are many. Following activity finds one where there are few, and refutes.
#include "native/futoshiki/cdcl_search.hpp"

#include "base/random.hpp"
#include "native/futoshiki/annealer.hpp"
#include "native/futoshiki/beliefs.hpp"
#include "native/futoshiki/explained_grid.hpp"
#include "native/futoshiki/local_search.hpp"
#include "native/futoshiki/mask_kernel.hpp"

namespace puzzlesat::native {
namespace {

template <class Set>
class GridTheory final : public Theory {
 public:
  GridTheory(const futoshiki::Futoshiki& puzzle, const std::vector<Set>& open, Cdcl& cdcl, Job& job,
             const FutoshikiTuning& tuning)
      : n_(puzzle.order),
        cdcl_(cdcl),
        budget_(job.budget),
        tuning_(tuning),
        grid_(puzzle, open, cdcl),
        beliefs_(puzzle, grid_) {
    cdcl.connect(*this);
    // Cells with few values come first. A seed shuffles that order a little.
    Random random(job.goal.seed.value_or(0));
    for (int cell = 0; cell < n_ * n_; ++cell)
      for (const int value : Members(open[cell])) {
        const int variable = holds(cell, value).variable();
        const double noise = job.goal.seed ? 1 + random.below(1000) / 1000.0 : 1;
        cdcl.activity().bump(variable, noise * tuning.initial_activity / size_of(open[cell]));
        cdcl.activity().enqueue(variable);
      }
  }

  bool propagate(Literal literal) override { return grid_.propagate(literal); }
  void explain(Literal literal, int rule, std::vector<Literal>& causes) override {
    grid_.explain(literal, rule, causes);
  }

  void undo(std::span<const Literal> literals) override {
    grid_.undo(literals);
    guesses_.clear();
    for (const Literal literal : literals)
      if (!ExplainedGrid<Set>::is_bound(literal)) cdcl_.activity().enqueue(literal.variable());
  }

  bool branch() override {
    const std::uint64_t conflicts = cdcl_.counts().conflicts;
    if (is_refuting_) return follow_activity();
    if (conflicts < turn_ends_) return follows_beliefs_ ? follow_beliefs() : follow_activity();
    follows_beliefs_ = !follows_beliefs_;
    const std::uint64_t activity_turn =
        tuning_.activity_turn + conflicts / tuning_.activity_turn_divisor;
    turn_ends_ = conflicts + (follows_beliefs_ ? tuning_.belief_turn : activity_turn);
    cdcl_.restart();
    return true;
  }

  // Once local search looks for the solutions, beliefs would only slow a refutation down.
  void drop_beliefs() { is_refuting_ = true; }

  // For its next few conflicts, the search tries the values of this grid first.
  void repair(Solution near_solution) {
    cdcl_.restart();
    near_solution_ = std::move(near_solution);
    repair_ends_ = cdcl_.counts().conflicts + tuning_.repair_turn;
  }

  const ExplainedGrid<Set>& grid() const { return grid_; }

  Solution solution() const {
    Solution cells(n_ * n_);
    for (int cell = 0; cell < n_ * n_; ++cell) {
      const Set values = grid_.values_of(grid_.cell_at(cell / n_, cell % n_));
      assert(size_of(values) == 1);
      cells[cell] = lowest(values) + 1;
    }
    return cells;
  }

  void forbid(const Solution& cells) {
    std::vector<Literal> literals(n_ * n_);
    for (int cell = 0; cell < n_ * n_; ++cell) literals[cell] = holds(cell, cells[cell] - 1);
    cdcl_.forbid(std::move(literals));
  }

 private:
  Literal holds(int cell, int value) const {
    return grid_.holds(grid_.cell_at(cell / n_, cell % n_), value);
  }

  void take_surest_guesses() {
    const int sweeps = cdcl_.level() == 0 ? tuning_.sweeps_to_settle : 1;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
      guesses_ = beliefs_.sweep();
      budget_.spend(n_ * std::ssize(guesses_));
    }
    if (guesses_.empty()) return;
    const auto taken =
        std::min(1 + std::ssize(guesses_) / tuning_.cells_a_guess, std::ssize(guesses_));
    std::partial_sort(guesses_.rbegin(), guesses_.rbegin() + taken, guesses_.rend(),
                      [](auto a, auto b) { return a.share > b.share; });
    guesses_.erase(guesses_.begin(), guesses_.end() - taken);
  }

  bool follow_beliefs() {
    while (!guesses_.empty() && !cdcl_.is_unassigned(guesses_.back().literal)) guesses_.pop_back();
    if (guesses_.empty()) take_surest_guesses();
    if (guesses_.empty()) return false;
    cdcl_.decide(guesses_.back().literal);
    return true;
  }

  // Placing a value, unlike striking one out, has many consequences.
  bool follow_activity() {
    Activity& activity = cdcl_.activity();
    while (!activity.is_empty() && !cdcl_.is_unassigned(Literal::of(activity.top())))
      activity.pop();
    if (activity.is_empty()) return false;
    const Literal most_active = Literal::of(activity.top());
    const int cell = grid_.cell_of(most_active);
    const bool is_repairing = cdcl_.counts().conflicts < repair_ends_;
    const Literal wanted = is_repairing ? holds(cell, near_solution_[cell] - 1) : most_active;
    cdcl_.decide(cdcl_.is_unassigned(wanted) ? wanted : most_active);
    return true;
  }

  int n_;
  Cdcl& cdcl_;
  Budget& budget_;
  const FutoshikiTuning& tuning_;
  ExplainedGrid<Set> grid_;
  Beliefs<Set> beliefs_;
  std::vector<typename Beliefs<Set>::Guess> guesses_;  // The surest last.
  bool follows_beliefs_ = false;
  bool is_refuting_ = false;
  std::uint64_t turn_ends_ = 0;
  Solution near_solution_;
  std::uint64_t repair_ends_ = 0;
};

// The best of some short local searches, each from a newly annealed grid.
LocalSearch best_annealed(const futoshiki::Futoshiki& puzzle, Annealer& annealer, int count,
                          Random& random, Job& job, const FutoshikiTuning& tuning) {
  std::optional<LocalSearch> best;
  for (int round = 0; round < count && (!best || best->best_faults() > 0); ++round) {
    annealer.anneal(job.budget);
    LocalSearch polishing(puzzle, annealer.shares(), random.next(), tuning.local);
    polishing.run(tuning.polishing_turn, job);
    if (polishing.best_faults() <= tuning.few_faults)
      polishing.run(tuning.long_polishing_turn, job);
    if (!best || polishing.best_faults() < best->best_faults()) best.emplace(std::move(polishing));
  }
  return std::move(best).value();
}

// Nothing if CDCL has come to an end first. Local search starts from the values that CDCL has left
// open, and CDCL goes on from the best grid of local search.
template <class Set>
std::optional<Solution> take_turns(const futoshiki::Futoshiki& puzzle, Cdcl& cdcl,
                                   GridTheory<Set>& theory, Job& job,
                                   const FutoshikiTuning& tuning) {
  if (cdcl.search(tuning.first_cdcl_turn) != Cdcl::Result::paused) return std::nullopt;
  theory.drop_beliefs();
  if (cdcl.search(tuning.cdcl_turn) != Cdcl::Result::paused) return std::nullopt;
  cdcl.restart();
  Beliefs<Set> beliefs(puzzle, theory.grid());
  for (int sweep = 0; sweep < tuning.sweeps_for_local_search; ++sweep) beliefs.sweep();
  LocalSearch local(puzzle, beliefs.shares(), job.goal.seed.value_or(0), tuning.local);
  std::vector<WideMask> domains;
  for (int row = 0; row < puzzle.order; ++row)
    for (int column = 0; column < puzzle.order; ++column)
      domains.push_back(theory.grid().values_of(theory.grid().cell_at(row, column)));
  Random random(job.goal.seed.value_or(0));
  Annealer annealer(puzzle, domains, random.next(), tuning.annealing);
  int annealings = 1;
  for (auto start = job.budget.spent(); !local.run(tuning.local_turn, job);
       start = job.budget.spent()) {
    const LocalSearch annealed = best_annealed(puzzle, annealer, annealings, random, job, tuning);
    if (annealed.best_faults() == 0) return annealed.best();
    const bool is_as_good = annealed.best_faults() <= local.best_faults();
    annealings = is_as_good ? tuning.annealings_a_turn : 1;
    if (tuning.cdcl_turn == 0) continue;
    theory.repair(is_as_good ? annealed.best() : local.best());
    const auto share = (job.budget.spent() - start) * tuning.cdcl_percent / 100;
    // A turn that learned nothing would be lost at the next restart.
    for (const auto before = cdcl.counts().conflicts; cdcl.counts().conflicts == before;)
      if (cdcl.search(std::max(share, tuning.cdcl_turn)) != Cdcl::Result::paused)
        return std::nullopt;
  }
  return local.best();
}

template <class Set>
CdclPath search(const futoshiki::Futoshiki& puzzle, std::vector<Solution> found, Job& job,
                const FutoshikiTuning& tuning, const Solution* audit) {
  MaskKernel<Set> kernel(puzzle);
  std::vector<Set> open = kernel.initial_board();
  const bool is_consistent = kernel.propagate(open);
  if (!is_consistent) return {};
  Cdcl cdcl(job, tuning.cdcl);
  GridTheory<Set> theory(puzzle, open, cdcl, job, tuning);
  if (audit != nullptr) cdcl.audit_against(theory.grid().truth_in(*audit));
  const bool takes_turns = found.empty() && tuning.local_turn > 0;
  const auto local = takes_turns ? take_turns(puzzle, cdcl, theory, job, tuning) : std::nullopt;
  if (local) {
    const bool wants_more = job.found(*local);
    if (!wants_more) return {cdcl.counts(), true};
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
  return {cdcl.counts(), local.has_value()};
}

}  // namespace

CdclPath search_by_cdcl(const futoshiki::Futoshiki& puzzle, const std::vector<Solution>& found,
                        Job& job, const FutoshikiTuning& tuning, const Solution* audit) {
  return with_sets_for(
      puzzle.order, [&]<class Set>(Set) { return search<Set>(puzzle, found, job, tuning, audit); });
}

}  // namespace puzzlesat::native
