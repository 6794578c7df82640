// Solvers that hand another solver the same formula under other numbers.
#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "base/random.hpp"
#include "sat/sat_solver.hpp"

namespace puzzlesat::sat {
namespace {

class Renumbering : public SatSolver {
 public:
  explicit Renumbering(std::unique_ptr<SatSolver> solver) : solver_(std::move(solver)) {}

  std::optional<Model> solve(const Formula& formula, std::span<const Lit> assumptions,
                             Effort& effort) final {
    std::vector<Lit> assumed;
    {
      const PhaseTimer timer(effort.stats.load_seconds);
      copy_new_clauses(formula, effort.budget);
      for (const Lit assumption : assumptions) assumed.push_back(inner(assumption.dimacs()));
      copy_.declare_variables(static_cast<int>(outer_.size()));
    }
    const std::optional<Model> found = solver_->solve(copy_, assumed, effort);
    if (!found) return std::nullopt;
    Model model;
    for (int variable = 1; variable <= std::ssize(outer_); ++variable)
      model.make_true(found->is_true(Lit(variable)) ? outer_[variable - 1] : -outer_[variable - 1]);
    return model;
  }

 protected:
  virtual void declare(int /*variable_count*/) {}
  virtual int number_of(int variable) = 0;
  virtual void reorder_clauses(std::vector<std::size_t>& /*starts*/) {}
  virtual void reorder_literals(std::vector<Lit>& /*clause*/) {}

  std::vector<int> outer_;  // The caller's number for each of the solver's variables.

 private:
  Lit inner(int literal) { return Lit(literal > 0 ? number_of(literal) : -number_of(-literal)); }

  void copy_new_clauses(const Formula& formula, Budget& budget) {
    const std::vector<int>& literals = formula.literals();
    budget.require_memory(8.0 * static_cast<double>(literals.size() - copied_));
    declare(formula.variable_count());
    copy_.has_good_variable_order = formula.has_good_variable_order;
    copy_.has_sparse_models = formula.has_sparse_models;

    std::vector<std::size_t> starts;
    for (; copied_ < literals.size(); ++copied_)
      if (copied_ == 0 || literals[copied_ - 1] == 0) starts.push_back(copied_);
    reorder_clauses(starts);
    std::vector<Lit> clause;
    for (std::size_t at : starts) {
      budget.spend(2);
      for (clause.clear(); literals[at] != 0; ++at) clause.push_back(inner(literals[at]));
      reorder_literals(clause);
      copy_.clause(clause);
    }
  }

  std::unique_ptr<SatSolver> solver_;
  Formula copy_;
  std::size_t copied_ = 0;
};

class Shuffled final : public Renumbering {
 public:
  Shuffled(std::unique_ptr<SatSolver> solver, std::uint64_t seed)
      : Renumbering(std::move(solver)), random_(seed) {}

 private:
  // A variable moves only within its run, so an encoding's numbering keeps its effect.
  void declare(int variable_count) override {
    constexpr int run_length = 16;
    numbers_.resize(variable_count + 1);
    while (std::ssize(outer_) < variable_count) {
      const int first = static_cast<int>(outer_.size()) + 1;
      std::vector<int> run(std::min(run_length, variable_count + 1 - first));
      std::iota(run.begin(), run.end(), first);
      random_.shuffle(run);
      for (const int variable : run) {
        outer_.push_back(variable);
        numbers_[variable] = static_cast<int>(outer_.size());
      }
    }
  }

  int number_of(int variable) override { return numbers_[variable]; }
  void reorder_clauses(std::vector<std::size_t>& starts) override { random_.shuffle(starts); }
  void reorder_literals(std::vector<Lit>& clause) override { random_.shuffle(clause); }

  Random random_;
  std::vector<int> numbers_;
};

class Compacted final : public Renumbering {
 public:
  using Renumbering::Renumbering;

 private:
  int number_of(int variable) override {
    const auto [entry, is_new] = numbers_.try_emplace(variable, outer_.size() + 1);
    if (is_new) outer_.push_back(variable);
    return entry->second;
  }

  std::unordered_map<int, int> numbers_;
};

}  // namespace

std::unique_ptr<SatSolver> shuffled(std::unique_ptr<SatSolver> solver, std::uint64_t seed) {
  return std::make_unique<Shuffled>(std::move(solver), seed);
}

std::unique_ptr<SatSolver> compacted(std::unique_ptr<SatSolver> solver) {
  return std::make_unique<Compacted>(std::move(solver));
}

}  // namespace puzzlesat::sat
