// Solvers that hand another solver the same formula under other numbers.
#include <algorithm>
#include <numeric>

#include "base/random.hpp"
#include "sat/dense_literals.hpp"
#include "sat/sat_solver.hpp"

namespace puzzlesat::sat {
namespace {

// Variables get their numbers as they turn up. With a seed, all turn up first, in a random order.
class Renumbering final : public SatSolver {
 public:
  Renumbering(std::unique_ptr<SatSolver> solver, std::optional<std::uint64_t> seed)
      : solver_(std::move(solver)), random_(seed), numbers_(seed ? INT_MAX : 0) {}

  std::optional<Model> solve(const Formula& formula, std::span<const Lit> assumptions,
                             Effort& effort) override {
    std::vector<Lit> assumed;
    {
      const PhaseTimer timer(effort.stats.load_seconds);
      copy_new_clauses(formula, effort.budget);
      for (const Lit assumption : assumptions) assumed.push_back(inner(assumption.dimacs()));
      copy_.declare_variables(numbers_.variable_count());
    }
    const std::optional<Model> found = solver_->solve(copy_, assumed, effort);
    if (!found) return std::nullopt;
    Model model;
    for (int variable = 0; variable < numbers_.variable_count(); ++variable) {
      const int outer = numbers_.to_dimacs(2 * variable);
      model.make_true(found->is_true(Lit(variable + 1)) ? outer : -outer);
    }
    return model;
  }

 private:
  Lit inner(int literal) {
    const Lit variable(numbers_.from_dimacs(literal) / 2 + 1);
    return literal > 0 ? variable : ~variable;
  }

  // A variable moves only within its run, so an encoding's numbering keeps its effect.
  void shuffle_new_variables(int variable_count, Random& random) {
    constexpr int run_length = 16;
    while (numbers_.variable_count() < variable_count) {
      std::vector<int> run(std::min(run_length, variable_count - numbers_.variable_count()));
      std::iota(run.begin(), run.end(), numbers_.variable_count() + 1);
      random.shuffle(run);
      for (const int variable : run) numbers_.from_dimacs(variable);
    }
  }

  void copy_new_clauses(const Formula& formula, Budget& budget) {
    const std::vector<int>& literals = formula.literals();
    budget.require_memory(8.0 * static_cast<double>(literals.size() - copied_));
    if (random_) shuffle_new_variables(formula.variable_count(), *random_);
    copy_.has_good_variable_order = formula.has_good_variable_order;
    copy_.has_sparse_models = formula.has_sparse_models;

    std::vector<std::size_t> starts;
    for (; copied_ < literals.size(); ++copied_)
      if (copied_ == 0 || literals[copied_ - 1] == 0) starts.push_back(copied_);
    if (random_) random_->shuffle(starts);
    std::vector<Lit> clause;
    for (std::size_t at : starts) {
      budget.spend(2);
      for (clause.clear(); literals[at] != 0; ++at) clause.push_back(inner(literals[at]));
      if (random_) random_->shuffle(clause);
      copy_.clause(clause);
    }
  }

  std::unique_ptr<SatSolver> solver_;
  std::optional<Random> random_;
  DenseLiterals numbers_;  // All in a table if all turn up, and otherwise all in a hash map.
  Formula copy_;
  std::size_t copied_ = 0;
};

}  // namespace

std::unique_ptr<SatSolver> shuffled(std::unique_ptr<SatSolver> solver, std::uint64_t seed) {
  return std::make_unique<Renumbering>(std::move(solver), seed);
}

std::unique_ptr<SatSolver> compacted(std::unique_ptr<SatSolver> solver) {
  return std::make_unique<Renumbering>(std::move(solver), std::nullopt);
}

}  // namespace puzzlesat::sat
