#pragma once

#include "base/random.hpp"
#include "native/grid/learning/beliefs.hpp"
#include "native/grid/learning/explained_grid.hpp"
#include "native/grid/learning/matching.hpp"
#include "native/grid/tuning.hpp"
#include "puzzles/job.hpp"

namespace puzzlesat::native {

// A grid's side of CDCL. Two ways of branching take turns, over one store of nogoods. Following
// beliefs finds a solution where there are many. Following activity finds one where there are few,
// and refutes.
template <class Set>
class GridTheory final : public Theory {
 public:
  GridTheory(const grid::Model& puzzle, const std::vector<Set>& open, Cdcl& cdcl, Job& job,
             const GridTuning& tuning)
      : n_(puzzle.order),
        cdcl_(cdcl),
        budget_(job.budget),
        tuning_(tuning),
        grid_(puzzle, open, cdcl),
        matching_(n_, grid_, cdcl, job.budget) {
    cdcl.connect(*this);
    if (puzzle.gaps.empty()) beliefs_.emplace(puzzle, grid_);  // With gaps they cost too much.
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

  bool propagate(Literal literal) override {
    if (literal.is_negative() && !Candidates::is_bound(literal))
      matching_.note_removal(grid_.candidates().of(literal));
    return grid_.propagate(literal);
  }

  void explain(Literal literal, int rule, std::vector<Literal>& causes) override {
    if (rule < ExplainedGrid<Set>::rule_count)
      grid_.explain(literal, rule, causes);
    else
      matching_.explain(rule, causes);
  }

  void undo(std::span<const Literal> literals) override {
    grid_.undo(literals);
    matching_.undo(cdcl_.trail_size() - literals.size());
    guesses_.clear();
    for (const Literal literal : literals)
      if (!Candidates::is_bound(literal)) cdcl_.activity().enqueue(literal.variable());
  }

  bool branch() override {
    // Beliefs steer clear of what matching would find, so there it is not worth its time.
    const bool has_deduced = (!beliefs_ || !follows_beliefs_) && matching_.filter();
    if (has_deduced) return true;
    const std::uint64_t conflicts = cdcl_.counts().conflicts;
    if (!beliefs_) return follow_activity();
    if (conflicts < turn_ends_) return follows_beliefs_ ? follow_beliefs() : follow_activity();
    follows_beliefs_ = !follows_beliefs_;
    const std::uint64_t activity_turn =
        tuning_.activity_turn + conflicts / tuning_.activity_turn_divisor;
    turn_ends_ = conflicts + (follows_beliefs_ ? tuning_.belief_turn : activity_turn);
    cdcl_.restart();
    return true;
  }

  // Once local search looks for the solutions, beliefs would only slow a refutation down.
  void drop_beliefs() { beliefs_.reset(); }

  // For its next few conflicts, the search tries the values of this grid first.
  void search_near(Solution near_solution) {
    cdcl_.restart();
    near_solution_ = std::move(near_solution);
    near_search_ends_ = cdcl_.counts().conflicts + tuning_.conflicts_near_best_grid;
  }

  const ExplainedGrid<Set>& grid() const { return grid_; }
  std::uint64_t hall_sets() const { return matching_.hall_sets(); }

  Solution solution() const {
    return transformed(grid_.domains(), [](Set values) {
      assert(size_of(values) == 1);
      return lowest(values) + 1;
    });
  }

  void forbid(const Solution& cells) {
    std::vector<Literal> literals(n_ * n_);
    for (int cell = 0; cell < n_ * n_; ++cell) literals[cell] = holds(cell, cells[cell] - 1);
    cdcl_.forbid(std::move(literals));
  }

 private:
  Literal holds(int cell, int value) const { return grid_.candidates().holds(cell, value); }

  void take_surest_guesses() {
    const int sweeps = cdcl_.level() == 0 ? tuning_.sweeps_to_settle : 1;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
      guesses_ = beliefs_.value().sweep();
      budget_.spend(n_ * std::ssize(guesses_));
    }
    if (guesses_.empty()) return;
    const auto taken =
        std::min(1 + std::ssize(guesses_) / tuning_.cells_per_guess, std::ssize(guesses_));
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

  // Of the most active candidates, one with few rivals: it splits the search most evenly.
  std::optional<Literal> choose_by_activity() {
    Activity& activity = cdcl_.activity();
    std::optional<Literal> best;
    double best_score = -1;
    for (shortlist_.clear(); std::ssize(shortlist_) < tuning_.shortlist && !activity.is_empty();
         activity.pop()) {
      const Literal literal = Literal::of(activity.top());
      if (!cdcl_.is_unassigned(literal)) continue;
      shortlist_.push_back(literal.variable());
      const double crowding = grid_.crowding(literal);
      const double score = activity.of(literal.variable()) / (crowding * crowding);
      if (score > best_score) best = literal;
      best_score = std::max(best_score, score);
    }
    for (const int variable : shortlist_) activity.enqueue(variable);
    return best;
  }

  // Placing a value, unlike striking one out, has many consequences.
  bool follow_activity() {
    const std::optional<Literal> chosen = choose_by_activity();
    if (!chosen) return false;
    const int cell = grid_.candidates().cell_of(grid_.candidates().of(*chosen));
    const bool searches_near = cdcl_.counts().conflicts < near_search_ends_ &&
                               has(grid_.domains()[cell], near_solution_[cell] - 1);
    cdcl_.decide(searches_near ? holds(cell, near_solution_[cell] - 1) : *chosen);
    return true;
  }

  int n_;
  Cdcl& cdcl_;
  Budget& budget_;
  const GridTuning& tuning_;
  ExplainedGrid<Set> grid_;
  Matching<Set> matching_;
  std::optional<Beliefs<Set>> beliefs_;
  std::vector<typename Beliefs<Set>::Guess> guesses_;  // The surest last.
  std::vector<int> shortlist_;
  bool follows_beliefs_ = false;
  std::uint64_t turn_ends_ = 0;
  Solution near_solution_;
  std::uint64_t near_search_ends_ = 0;
};

}  // namespace puzzlesat::native
