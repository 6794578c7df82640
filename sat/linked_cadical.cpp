// The CaDiCaL library. This file serves its versions 1.5 to 3.

#include <cadical.hpp>
#include <cstdio>
#include <future>

#include "base/error.hpp"
#include "sat/sat_solver.hpp"

namespace puzzlesat::sat {
namespace {

using namespace std::chrono_literals;

constexpr int satisfiable = 10;
constexpr int unsatisfiable = 20;

constexpr std::uint64_t seed_range = 2'000'000'001;

// With this many literals CaDiCaL can take seconds to notice a limit, or to free its memory. It
// then works on a thread of its own, which can be left behind.
constexpr std::size_t large_formula = 1'000'000;

using StartAside = decltype(Limits::start_aside);

template <class Work>
auto start_detached(StartAside start_aside, Work work) {
  const auto task = std::make_shared<std::packaged_task<decltype(work())()>>(std::move(work));
  auto result = task->get_future();
  start_aside([task] { (*task)(); });
  return result;
}

// The solver, and all that it touches while it runs.
struct Core : CaDiCaL::Terminator, CaDiCaL::Learner {
  bool terminate() override {
    if (budget != nullptr && !obstacle) obstacle = budget->reached();
    return is_abandoned || obstacle.has_value();
  }
  bool learning(int /*size*/) override {
    learned.fetch_add(1, std::memory_order_relaxed);
    return false;
  }
  void learn(int /*literal*/) override {}

  // Destroying a solver that has run out of memory can abort the process, so it is left as it is.
  template <class Use>
  auto guarded(Use use) {
    const UnrefusedAllocations unrefused;
    try {
      return use();
    } catch (const std::bad_alloc&) {
      std::ignore = solver.release();
      throw;
    }
  }

  std::shared_ptr<std::FILE> proof;
  std::unique_ptr<CaDiCaL::Solver> solver = std::make_unique<CaDiCaL::Solver>();
  Budget* budget = nullptr;  // Null while the solver is on a thread of its own.
  std::optional<Obstacle> obstacle;
  std::atomic<bool> is_abandoned = false;
  std::atomic<std::uint64_t> learned = 0;
};

template <class Solver>
void make_room(Solver& solver, int variables) {
  if constexpr (requires { solver.resize(variables); })
    solver.resize(variables);
  else
    solver.reserve(variables);
}

// Only version 3 tells.
template <class Solver>
std::optional<std::uint64_t> statistic(Solver& solver, const char* name) {
  if constexpr (requires { solver.get_statistic_value(name); })
    return solver.get_statistic_value(name);
  else
    return std::nullopt;
}

class LinkedCadical final : public SatSolver {
 public:
  LinkedCadical(SolverOptions options, std::shared_ptr<std::FILE> proof)
      : options_(std::move(options)) {
    core_->proof = std::move(proof);
  }

  ~LinkedCadical() override {
    if (!works_aside()) return;
    try {
      start_detached(start_aside_, [core = std::move(core_)]() mutable {
        core.reset();
      }).wait_for(300ms);
    } catch (const std::bad_alloc&) {
      return;  // It has been freed on this thread instead.
    }
  }

  std::optional<Model> solve(const Formula& formula, std::span<const Lit> assumptions,
                             Effort& effort) override {
    start_aside_ = effort.budget.remaining().start_aside;
    {
      const PhaseTimer timer(effort.stats.load_seconds);
      core_->guarded([&] { load(formula, assumptions, effort.budget); });
    }
    const PhaseTimer timer(effort.stats.solve_seconds);
    const bool has_model = run(effort);
    if (has_model) return core_->guarded([&] { return model(); });
    if (core_->proof) finish_proof();
    return std::nullopt;
  }

 private:
  bool works_aside() const { return loaded_ >= large_formula && start_aside_ != nullptr; }

  // Options must be set before the first clause. A version that lacks one ignores it.
  void configure(const Formula& formula) {
    is_configured_ = true;
    CaDiCaL::Solver& solver = *core_->solver;
    // CADICAL_* variables would otherwise set options unseen. The reset skips the next two.
    solver.configure("default");
    solver.set("check", 0);
    solver.set("profile", 2);
    solver.set("quiet", 1);
    solver.set("factor", 0);  // Version 3 would otherwise take variable numbers for itself.
    if (formula.has_good_variable_order) {
      // The mode that starts from the first variable, and seldom restarts.
      solver.set("stabilizeonly", 1);
      solver.set("lucky", 0);
      solver.set("chrono", 0);
      solver.set("profile", 0);
    } else if (formula.has_sparse_models) {
      solver.set("phase", 0);
    }

    if (options_.seed) solver.set("seed", static_cast<int>(*options_.seed % seed_range));
    for (const std::string& argument : options_.arguments) solver.set_long_option(argument.c_str());
    if (core_->proof) {
      solver.set("binary", 1);
      solver.trace_proof(core_->proof.get(), "proof");
    }
    solver.connect_terminator(core_.get());
    solver.connect_learner(core_.get());
  }

  void finish_proof() const {
    core_->solver->flush_proof_trace();
    const int flushed = std::fflush(core_->proof.get());
    if (flushed != 0) fail_with_errno("write", "a proof to a temporary file");
    // The system's reason for an earlier failure is gone by now.
    if (std::ferror(core_->proof.get()) != 0)
      throw MachineFault(
          "cannot write a proof to a temporary file: the disk, a quota or a limit on the size of "
          "files left no room");
  }

  void load(const Formula& formula, std::span<const Lit> assumptions, Budget& budget) {
    if (!is_configured_) configure(formula);
    CaDiCaL::Solver& solver = *core_->solver;
    const std::vector<int>& literals = formula.literals();
    budget.require_memory(30.0 * static_cast<double>(literals.size() - loaded_) +
                          200.0 * std::max(0, formula.variable_count() - solver.vars()));
    if (formula.variable_count() > solver.vars()) make_room(solver, formula.variable_count());
    constexpr std::size_t most_at_once = 4096;
    while (loaded_ < literals.size()) {
      const auto piece =
          std::span(literals).subspan(loaded_, std::min(most_at_once, literals.size() - loaded_));
      for (const int literal : piece) solver.add(literal);
      loaded_ += piece.size();
      budget.spend(std::ssize(piece));
    }
    for (const Lit assumption : assumptions) solver.assume(assumption.dimacs());
  }

  // Every version reports its learned clauses, which are a few percent fewer than its conflicts.
  bool run(Effort& effort) {
    core_->budget = works_aside() ? nullptr : &effort.budget;

    const auto search = [core = core_] {
      return core->guarded([&] { return core->solver->solve(); });
    };
    const auto count_learned = [&] {
      const std::uint64_t learned = core_->learned.exchange(0);
      effort.stats.backtracks += learned;
      effort.stats.learned += learned;
    };
    int result = 0;
    if (!works_aside()) {
      result = search();
    } else {
      std::future<int> pending = start_detached(start_aside_, search);
      while (pending.wait_for(5ms) != std::future_status::ready) {
        count_learned();
        const std::optional<Obstacle> obstacle = effort.budget.reached();
        if (!obstacle) continue;
        core_->is_abandoned = true;
        effort.budget.stop(*obstacle);
      }
      result = pending.get();
    }
    count_learned();
    count_new("conflicts", conflicts_counted_, effort.stats.conflicts);
    count_new("decisions", decisions_counted_, effort.stats.decisions);
    if (result != satisfiable && result != unsatisfiable)
      effort.budget.stop(core_->obstacle.value_or(Obstacle::cancelled));
    return result == satisfiable;
  }

  void count_new(const char* name, std::uint64_t& counted, Count& total) const {
    if (const auto now = statistic(*core_->solver, name))
      total += *now - std::exchange(counted, *now);
  }

  Model model() const {
    Model model;
    for (int variable = core_->solver->vars(); variable >= 1; --variable)
      model.make_true(core_->solver->val(variable) > 0 ? variable : -variable);
    return model;
  }

  SolverOptions options_;
  StartAside start_aside_ = nullptr;
  std::shared_ptr<Core> core_ = std::make_shared<Core>();
  bool is_configured_ = false;
  std::size_t loaded_ = 0;
  std::uint64_t conflicts_counted_ = 0;
  std::uint64_t decisions_counted_ = 0;
};

}  // namespace

std::unique_ptr<SatSolver> linked_cadical(const SolverOptions& options,
                                          std::shared_ptr<std::FILE> proof) {
  return std::make_unique<LinkedCadical>(options, std::move(proof));
}

std::string linked_cadical_version() { return CaDiCaL::Solver::version(); }

bool is_cadical_option(const std::string& argument) {
  return CaDiCaL::Solver::is_valid_long_option(argument.c_str());
}

}  // namespace puzzlesat::sat
