#include "solve/certificate.hpp"

#include "sat/dimacs.hpp"
#include "sat/drat.hpp"
#include "system/decoding.hpp"
#include "system/input.hpp"
#include "system/output.hpp"
#include "system/scratch.hpp"

namespace puzzlesat::solve {
namespace {

void keep(const sat::Formula& formula, const std::string& proof_path, const std::string& stem,
          std::string_view claim) {
  Output cnf(stem + ".cnf");
  write_certified_formula(cnf, formula, claim);
  Output proof(stem + ".drat");
  const ByteSource source = open_bytes(proof_path, any_size);
  for (std::string piece; source(piece); piece.clear()) proof.write(piece);
  cnf.finish();
  proof.finish();
}

std::unique_ptr<sat::SatSolver> prover(const SolverChoice& solver, const std::string& proof_path) {
  if (solver.command) return external_solver(solver, proof_path);
  std::FILE* const proof = std::fopen(proof_path.c_str(), "we");
  if (proof == nullptr) fail_with_errno("write", "a temporary file");
  return sat::linked_cadical(solver, {proof, std::fclose});
}

}  // namespace

void write_certified_formula(Sink& output, const sat::Formula& formula, std::string_view claim) {
  output.write(fmt::format("c certificate: this formula is unsatisfiable, so {}\n", claim));
  for (const sat::Legend::Rule& rule : formula.legend.rules)
    output.write(
        fmt::format("c certificate: from clause {}: {}\n", rule.first_clause + 1, rule.text));
  write_dimacs(output, formula);
}

bool refute_with_proof(const sat::Formula& formula, const SolverChoice& solver, Effort& effort,
                       const std::string& keep_as, std::string_view claim) {
  const ScratchFolder scratch;
  const std::string proof_path = scratch.file("proof.drat");
  Output(proof_path, Output::Scratch()).finish();
  const bool has_model = prover(solver, proof_path)->solve(formula, {}, effort).has_value();
  if (has_model) return false;
  sat::ProofReader proof("the solver's proof", open_bytes(proof_path, any_size), plain_lines,
                         formula.clause_count());
  if (proof.format() != sat::ProofFormat::drat)
    throw Undecided(Obstacle::gave_up, "the solver's proof is not in the DRAT format");
  check_drat(formula, proof, effort.budget);
  if (!keep_as.empty()) keep(formula, proof_path, keep_as, claim);
  return true;
}

}  // namespace puzzlesat::solve
