// Two ways of branching take turns, over one store of nogoods. Following beliefs finds a solution
// where there are many. Following the conflicts finds one where there are few, and refutes.
#include "native/futoshiki/cdcl_search.hpp"

#include "native/futoshiki/beliefs.hpp"
#include "native/futoshiki/explained_grid.hpp"
#include "native/futoshiki/mask_kernel.hpp"

namespace puzzlesat::native {
namespace {

class Search final : public ExplainedGrid {
 public:
  Search(const futoshiki::Futoshiki& puzzle, const std::vector<Mask>& open, Job& job)
      : ExplainedGrid(puzzle, open, job), job_(job), beliefs_(puzzle, *this) {
    for (int index = 0; index < n * n; ++index)
      for (const int value : Members(open[index])) {
        const int variable = variable_of(holds(cell_at(index / n, index % n), value));
        learner.activity.bump(variable, 0.01 / std::popcount(open[index]));  // Few values first.
        learner.activity.enqueue(variable);
      }
  }

  void undo(std::span<const Fact> facts) override {
    ExplainedGrid::undo(facts);
    guesses_.clear();
    for (const Fact fact : facts)
      if (!is_bound(fact)) learner.activity.enqueue(variable_of(fact));
  }

  bool advance() override {
    if (learner.conflicts() < turn_ends_)
      return follows_beliefs_ ? follow_beliefs() : follow_conflicts();
    // A conflict under beliefs costs many times as much, and the more turns pass the less they
    // help.
    follows_beliefs_ = !follows_beliefs_;
    turn_ends_ = learner.conflicts() + (follows_beliefs_ ? 10 : 200 + learner.conflicts() / 5);
    learner.restart();
    return true;
  }

  Solution solution() const {
    Solution cells(n * n);
    for (int cell = 0; cell < n * n; ++cell)
      cells[cell] = lowest(values_of(cell_at(cell / n, cell % n))) + 1;
    return cells;
  }

  void forbid(const Solution& cells) {
    std::vector<Fact> facts(n * n);
    for (int cell = 0; cell < n * n; ++cell)
      facts[cell] = holds(cell_at(cell / n, cell % n), cells[cell] - 1);
    learner.forbid(std::move(facts));
  }

 private:
  // Between sweeps it takes the surest fiftieth of the guesses.
  bool follow_beliefs() {
    constexpr int sweeps_to_settle = 5;
    constexpr int cells_a_guess = 50;
    while (!guesses_.empty() && !learner.is_open(guesses_.back().fact)) guesses_.pop_back();
    if (guesses_.empty()) {
      for (int sweep = 0; sweep < (learner.level() == 0 ? sweeps_to_settle : 1); ++sweep) {
        guesses_ = beliefs_.sweep();
        job_.budget.spend(n * std::ssize(guesses_));
      }
      if (guesses_.empty()) return false;
      const auto taken = 1 + std::ssize(guesses_) / cells_a_guess;
      std::partial_sort(guesses_.rbegin(), guesses_.rbegin() + taken, guesses_.rend(),
                        [](auto a, auto b) { return a.share > b.share; });
      guesses_.erase(guesses_.begin(), guesses_.end() - taken);
    }
    learner.decide(guesses_.back().fact);
    return true;
  }

  // Placing a value, unlike striking one out, has many consequences.
  bool follow_conflicts() {
    Activity& activity = learner.activity;
    while (!activity.is_empty() && !learner.is_open(fact_of(activity.top()))) activity.pop();
    if (activity.is_empty()) return false;
    learner.decide(fact_of(activity.top()));
    return true;
  }

  Job& job_;
  Beliefs beliefs_;
  std::vector<Beliefs::Guess> guesses_;  // The surest last.
  bool follows_beliefs_ = false;
  std::uint64_t turn_ends_ = 0;
};

}  // namespace

void search_with_learning(const futoshiki::Futoshiki& puzzle, const std::vector<Solution>& known,
                          Job& job) {
  MaskKernel kernel(puzzle);
  MaskKernel::Board open = kernel.initial_board();
  if (!kernel.propagate(open)) return;
  Search search(puzzle, open, job);
  for (const Solution& solution : known) search.forbid(solution);
  while (search.learner.search() == Learner::Result::solved && job.found(search.solution()))
    search.learner.forbid_decisions();
}

}  // namespace puzzlesat::native
