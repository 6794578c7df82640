#include "encoder/session.hpp"

#include "base/error.hpp"

namespace puzzlesat::encoder {
namespace {

void raise_to(Count& count, std::uint64_t value) {
  count += value - std::min(value, count.or_zero());
}

}  // namespace

Session::Session(const SatRoute& route, Job& job) : job_(job) {
  const PhaseTimer timer(job.stats.load_seconds);
  solver_ = route.make_solver();
}

void Session::count_formula() {
  job_.budget.spend(1000);
  raise_to(job_.stats.variables, formula.variable_count());
  raise_to(job_.stats.clauses, formula.clause_count());
}

std::optional<Model> Session::solve_after_elimination() {
  count_formula();
  return sat::solve_after_elimination(formula, std::move(solver_), job_);
}

std::optional<Model> Session::solve(std::vector<Lit> assumptions) {
  count_formula();
  if (std::ranges::count(assumptions, never) > 0) return std::nullopt;
  std::erase(assumptions, always);
  return solver_->solve(formula, assumptions, job_);
}

void certify(std::string_view claim, const std::vector<Counterclaim>& formulas,
             const SatRoute& route, Job& job) {
  if (!job.goal.certify || !route.refute_with_proof) return;
  const PhaseTimer timer(job.stats.certify_seconds);
  const Stats of_the_search = job.stats;
  for (const Counterclaim& write : formulas) {
    Formula formula;
    write(formula);
    job.proof_checked = route.refute_with_proof(formula, claim, job);
    job.stats = of_the_search;
    if (job.proof_checked) return;
  }
  throw WrongAnswer(fmt::format(
      "the search found that {}, and yet the formula for its proof has a model", claim));
}

}  // namespace puzzlesat::encoder
