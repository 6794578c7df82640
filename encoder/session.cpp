#include "encoder/session.hpp"

#include <filesystem>

#include "sat/drat.hpp"

namespace puzzlesat::encoder {

Session::Session(const SolverFactory& make_solver, Job& job) : job_(job) {
  const PhaseTimer timer(job.stats.load_seconds);
  solver_ = make_solver();
}

void Session::replace_constants(std::vector<Lit>& assumptions) {
  std::erase(assumptions, always);
  for (Lit& assumption : assumptions) {
    if (assumption != never) continue;
    assumption = formula.helper();
    formula.clause({~assumption});
  }
}

std::optional<Model> Session::solve(std::vector<Lit> assumptions) {
  job_.budget.spend(1000);
  replace_constants(assumptions);
  job_.stats.variables = std::max<std::uint64_t>(job_.stats.variables, formula.variable_count());
  job_.stats.clauses = std::max<std::uint64_t>(job_.stats.clauses, formula.clause_count());
  return solver_->solve(formula, assumptions, job_);
}

void Session::rely_on_refutation(std::vector<Lit> assumptions) {
  if (!job_.goal.certify) return;
  const PhaseTimer timer(job_.stats.certify_seconds);
  replace_constants(assumptions);
  const ScratchFile file;
  if (!solver_->write_proof(formula, assumptions, file, job_)) return;
  job_.budget.require_memory(5.0 * static_cast<double>(std::filesystem::file_size(file.path())));
  Formula refuted = formula;
  for (const Lit assumption : assumptions) refuted.clause({assumption});
  cnf::ProofReader proof("the solver's proof", read_file(file.path(), any_size));
  cnf::check_proof(refuted, proof, job_.budget);
  job_.proof_checked = true;
}

}  // namespace puzzlesat::encoder
