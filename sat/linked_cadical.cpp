// The CaDiCaL library. This file serves its versions 1.5 to 3.
#include <unistd.h>

#include <cadical.hpp>
#include <cstdio>
#include <mutex>

#include "base/error.hpp"
#include "sat/sat_solver.hpp"

namespace puzzlesat::encoder {
namespace {

constexpr int satisfiable = 10;
constexpr int unsatisfiable = 20;

// The library reads CADICAL_* variables as options, which would skew a comparison unseen.
void hide_environment_options() {
  std::vector<std::string> names;
  for (char** entry = environ; *entry != nullptr; ++entry)
    if (const std::string_view text = *entry; text.starts_with("CADICAL_"))
      names.emplace_back(text.substr(0, text.find('=')));
  for (const std::string& name : names) unsetenv(name.c_str());
}

// Stops the solver at a limit, and counts its conflicts.
class Observer : public CaDiCaL::Terminator, public CaDiCaL::Learner {
 public:
  explicit Observer(Job& job) : job_(job) {}
  bool terminate() override {
    if (!obstacle) obstacle = job_.budget.reached();
    return obstacle.has_value();
  }
  bool learning(int /*size*/) override {
    ++job_.stats.backtracks;
    return false;
  }
  void learn(int /*literal*/) override {}

  std::optional<Obstacle> obstacle;

 private:
  Job& job_;
};

class LinkedCadical final : public SatSolver {
 public:
  std::optional<Model> solve(const Formula& formula, std::span<const Lit> assumptions,
                             Job& job) override {
    {
      const PhaseTimer timer(job.stats.load_seconds);
      if (!is_configured_) configure(formula);
      load(formula, job.budget);
    }
    const PhaseTimer timer(job.stats.solve_seconds);
    for (const Lit assumption : assumptions) solver_.assume(assumption.dimacs());
    if (!run(job)) return std::nullopt;
    Model model;
    for (int variable = solver_.vars(); variable >= 1; --variable)
      model.make_true(solver_.val(variable) > 0 ? variable : -variable);
    return model;
  }

  bool write_proof(const Formula& formula, std::span<const Lit> assumptions,
                   const ScratchFile& proof, Job& job) override {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
        std::fopen(proof.path().c_str(), "we"), std::fclose);
    if (!file) fail_with_errno("write", "a temporary file");
    {
      LinkedCadical fresh;
      fresh.configure(formula);
      fresh.solver_.set("binary", 1);
      fresh.solver_.trace_proof(file.get(), "proof");
      fresh.load(formula, job.budget);
      for (const Lit assumption : assumptions) {
        fresh.solver_.add(assumption.dimacs());
        fresh.solver_.add(0);
      }
      if (fresh.run(job))
        throw WrongAnswer("CaDiCaL found a model of a formula that it had refuted");
    }
    if (std::fflush(file.get()) != 0 || std::ferror(file.get()) != 0)
      fail_with_errno("write", "a proof to a temporary file");
    return true;
  }

 private:
  // Options must be set before the first clause. A version that lacks one ignores it.
  void configure(const Formula& formula) {
    is_configured_ = true;
    solver_.set("quiet", 1);
    solver_.set("factor", 0);  // Version 3 would otherwise take variable numbers for itself.
    if (formula.has_good_variable_order) {
      // The mode that starts from the first variable, and seldom restarts.
      solver_.set("stabilizeonly", 1);
      solver_.set("lucky", 0);
      solver_.set("chrono", 0);
      solver_.set("profile", 0);
    } else {
      solver_.set("phase", 0);  // Nearly all variables are false in a model.
    }
  }

  void load(const Formula& formula, Budget& budget) {
    const std::vector<int>& literals = formula.literals();
    budget.require_memory(30.0 * static_cast<double>(literals.size() - loaded_) +
                          200.0 * std::max(0, formula.variable_count() - solver_.vars()));
    if (formula.variable_count() > solver_.vars()) make_room(solver_, formula.variable_count());
    constexpr std::size_t most_at_once = 4096;
    while (loaded_ < literals.size()) {
      const auto piece =
          std::span(literals).subspan(loaded_, std::min(most_at_once, literals.size() - loaded_));
      for (const int literal : piece) solver_.add(literal);
      loaded_ += piece.size();
      budget.spend(std::ssize(piece));
    }
  }

  template <class Solver>
  static void make_room(Solver& solver, int variables) {
    if constexpr (requires { solver.resize(variables); })
      solver.resize(variables);
    else
      solver.reserve(variables);
  }

  bool run(Job& job) {
    Observer observer(job);
    solver_.connect_terminator(&observer);
    solver_.connect_learner(&observer);
    const int result = solver_.solve();
    solver_.disconnect_terminator();
    solver_.disconnect_learner();
    if (result != satisfiable && result != unsatisfiable)
      job.budget.stop(observer.obstacle.value_or(Obstacle::cancelled));
    return result == satisfiable;
  }

  CaDiCaL::Solver solver_;
  bool is_configured_ = false;
  std::size_t loaded_ = 0;
};

}  // namespace

std::unique_ptr<SatSolver> linked_cadical() {
  static std::once_flag once;
  std::call_once(once, hide_environment_options);
  return std::make_unique<LinkedCadical>();
}

std::string linked_cadical_version() { return CaDiCaL::Solver::version(); }

}  // namespace puzzlesat::encoder
