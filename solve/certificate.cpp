#include "solve/certificate.hpp"

#include "sat/dimacs.hpp"
#include "sat/lrat.hpp"
#include "system/decoding.hpp"
#include "system/input.hpp"
#include "system/output.hpp"
#include "system/scratch.hpp"
#include "system/shortage.hpp"

namespace puzzlesat::solve {
namespace {

void keep(const sat::Formula& formula, const std::string& proof_path, const std::string& stem,
          std::string_view claim, sat::ProofFormat format) {
  Output cnf(stem + ".cnf");
  write_certified_formula(cnf, formula, claim);
  Output proof(stem + (format == sat::ProofFormat::lrat ? ".lrat" : ".drat"));
  const ByteSource source = open_bytes(proof_path, any_size);
  for (std::string piece; source(piece); piece.clear()) proof.write(piece);
  cnf.finish();
  proof.finish();
}

}  // namespace

void write_certified_formula(Sink& output, const sat::Formula& formula, std::string_view claim) {
  output.write(fmt::format("c certificate: this formula is unsatisfiable, so {}\n", claim));
  for (const sat::Legend::Rule& rule : formula.legend.rules)
    output.write(
        fmt::format("c certificate: from clause {}: {}\n", rule.first_clause + 1, rule.text));
  write_dimacs(output, formula);
}

void check_proof_file(const sat::Formula& formula, const std::string& proof_path, Budget& budget,
                      const std::string& keep_as, std::string_view claim) {
  if (!is_readable(proof_path)) throw WrongAnswer("the solver has removed the file for its proof");
  try {
    sat::ProofReader proof("the solver's proof", open_bytes(proof_path, any_size), plain_lines,
                           formula.clause_count());
    check_proof(formula, proof, budget);
    if (!keep_as.empty()) keep(formula, proof_path, keep_as, claim, proof.format());
  } catch (const WrongAnswer&) {
    require_room_to_grow(proof_path);
    throw;
  }
}

bool refute_with_proof(const sat::Formula& formula, const SolverChoice& solver, Effort& effort,
                       const std::string& keep_as, std::string_view claim) {
  const ScratchFolder scratch;
  const std::string proof_path = scratch.file("proof.drat");
  Output(proof_path, Output::Scratch()).finish();
  const bool has_model = solver_for(solver, proof_path)->solve(formula, {}, effort).has_value();
  if (!has_model) check_proof_file(formula, proof_path, effort.budget, keep_as, claim);
  return !has_model;
}

}  // namespace puzzlesat::solve
