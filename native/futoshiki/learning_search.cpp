#include "native/futoshiki/learning_search.hpp"

#include "native/futoshiki/explained_grid.hpp"
#include "native/futoshiki/mask_kernel.hpp"
#include "native/tune.hpp"

namespace puzzlesat::native {
namespace {

class Search final : public ExplainedGrid {
 public:
  Search(const futoshiki::Futoshiki& puzzle, const std::vector<Mask>& open, Job& job)
      : ExplainedGrid(puzzle, open, job), last_value_(left_[0].size(), -1) {
    for (int row = 0; row < n; ++row)
      for (int column = 0; column < n; ++column) {
        const int cell = cell_at(row, column);
        for (const int value : Members(values_of(cell))) {
          if (learner.is_open(holds(cell, value))) {
            learner.activity.enqueue(variable_of(holds(cell, value)));
            learner.activity.bump(variable_of(holds(cell, value)),
                                  0.01 / std::popcount(values_of(cell)));
          }
          if (TUNE(14, 1) && has_signs(cell) && learner.is_open(at_least(cell, value)))
            learner.activity.enqueue(variable_of(at_least(cell, value)));
        }
      }
  }

  void undo(std::span<const Fact> facts) override {
    ExplainedGrid::undo(facts);
    for (const Fact fact : facts) {
      if ((fact & 2) == 0 || TUNE(14, 1)) learner.activity.enqueue(variable_of(fact));
      if ((fact & 3) == 0) last_value_[place_of(fact).cell] = place_of(fact).value;
    }
  }

  bool advance() override {
    Activity& activity = learner.activity;
    while (!activity.is_empty() && !learner.is_open(fact_of(activity.top()))) activity.pop();
    if (activity.is_empty()) return false;
    const Fact fact = fact_of(activity.top());
    const auto [cell, value] = place_of(fact);
    const int last = last_value_[cell];
    const int mode = TUNE(15, 0);
    if ((fact & 2) != 0)
      learner.decide(last >= value ? fact : negation(fact));
    else if (mode == 0)
      learner.decide(last == value ? fact : negation(fact));
    else if (mode == 1)
      learner.decide(fact);
    else
      learner.decide(last >= 0 && has(values_of(cell), last) ? holds(cell, last) : fact);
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
  std::vector<int> last_value_;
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
