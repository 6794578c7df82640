#include "solve/solver_check.hpp"

#include "kinds/catalogue.hpp"
#include "sat/drat.hpp"
#include "sat/lrat.hpp"
#include "sat/solver_output.hpp"
#include "system/decoding.hpp"
#include "system/input.hpp"
#include "system/output.hpp"

namespace puzzlesat::solve {
namespace {

sat::ProofSummary check_and_convert(const sat::Formula& formula, sat::ProofReader& proof,
                                    const std::string& lrat_path, Budget& budget) {
  if (proof.format() == sat::ProofFormat::lrat)
    fail("--write-lrat turns DRAT into LRAT, and {} is LRAT already", proof.name());
  Output output(lrat_path);
  sat::LratWriter lrat(formula);
  const sat::ProofSummary summary =
      sat::check_drat(formula, proof, budget, sat::ProofScope::needed_lemmas, &lrat);
  lrat.write(output);
  output.finish();
  return summary;
}

Judgement judge_proof(const encoder::CnfFile& file, const SolverFiles& files, Budget& budget) {
  const std::string& path = files.proof.value();
  sat::ProofReader proof(path, open_bytes(path, any_size, &budget), plain_lines,
                         file.formula.clause_count());
  const sat::ProofSummary summary =
      files.lrat ? check_and_convert(file.formula, proof, *files.lrat, budget)
                 : sat::check_proof(file.formula, proof, budget);
  std::string text =
      proof.format() == sat::ProofFormat::lrat
          ? fmt::format("the proof refutes the formula (LRAT; {} checked)",
                        counted(summary.checked, "lemma"))
          : fmt::format("the proof refutes the formula ({} of its {} needed, and checked)",
                        with_commas(summary.checked), counted(summary.lemmas, "lemma"));
  if (file.origin && file.origin->meaning.horizon)
    text += fmt::format(", so the puzzle has no solution of {} or fewer; a longer one may exist",
                        counted(*file.origin->meaning.horizon, "move"));
  else if (file.origin && file.origin->encoding.starts_with(user_encoder_prefix))
    text += "; that the puzzle is unsolvable is the encoder's word";
  else if (file.origin)
    text += ", so the puzzle is unsolvable";
  if (file.origin && file.origin->switches.find("=on") != std::string::npos)
    text +=
        ". That trusts the deductions in the formula; +presolve=off+implied=off leaves them out";
  return {Validity::valid, text};
}

// A bare model is one list of literals that ends with 0, and a proof has one on each line.
bool looks_like_proof(Lines lines) {
  const auto is_step = [](const std::optional<Line>& line) {
    return line && line->content().ends_with(" 0") &&
           line->content().find_first_not_of("d0123456789- ") == std::string_view::npos;
  };
  if (!is_step(lines.next_content())) return false;
  const auto second = lines.next_content();
  return is_step(second) || (second && second->content() == "0");
}

// A file that cannot be opened is bad input; output that makes no sense is a wrong answer.
sat::SolverOutput read_output(const std::string& path, int variable_count, Budget& budget) {
  const std::unique_ptr<Text> text = open_text(path, &budget);
  Lines lines(*text);
  if (looks_like_proof(lines))
    fail("{} looks like a proof and not like a solver's output; give it with --proof", path);
  try {
    return sat::read_solver_output(lines, variable_count);
  } catch (const InputError& error) {
    throw WrongAnswer(error.what());
  }
}

}  // namespace

Judgement judge_solver(const encoder::CnfFile& file, const SolverFiles& files, Budget& budget) {
  try {
    const sat::SolverOutput output =
        files.output ? read_output(*files.output, file.formula.variable_count(), budget)
                     : sat::SolverOutput();
    if (files.proof && output.verdict != sat::Verdict::satisfiable)
      return judge_proof(file, files, budget);
    Judgement judgement = judge_output(file, output);
    if (files.proof) judgement.reason += "; the proof was not read, as the solver says SATISFIABLE";
    return judgement;
  } catch (const WrongAnswer& wrong) {
    return {Validity::invalid, wrong.what()};
  } catch (const Undecided& undecided) {
    return {Validity::undecided, undecided.what()};
  }
}

}  // namespace puzzlesat::solve
