#include "solve/solver_check.hpp"

#include "sat/drat.hpp"
#include "sat/lrat.hpp"
#include "sat/solver_output.hpp"
#include "solve/catalogue.hpp"
#include "solve/outside/user_encoder.hpp"
#include "system/decoding.hpp"
#include "system/input.hpp"
#include "system/output.hpp"

namespace puzzlesat::solve {
namespace {

using sat::Verdict;

std::string describe(const sat::Formula& formula, const sat::FalsifiedClause& clause,
                     const sat::Model& model) {
  constexpr std::size_t most_shown = 12;
  std::string numbers;
  std::vector<std::string> meanings;
  bool lacks_values = false;
  for (const int literal :
       std::span(clause.literals).first(std::min(most_shown, clause.literals.size()))) {
    numbers += fmt::format("{} ", literal);
    const std::string meaning = formula.legend.describe(literal);
    meanings.push_back(meaning.empty() ? fmt::format("helper {}", literal) : meaning);
    lacks_values = lacks_values || !model.is_true(sat::Lit(-literal));
  }
  const bool is_cut = clause.literals.size() > most_shown;
  std::string text = fmt::format("the model falsifies clause {}: {}{}0", clause.index + 1, numbers,
                                 is_cut ? "... " : "");
  if (lacks_values)
    text += " (it gives some of these variables no value: is it the model of another formula?)";
  if (const std::string rule = formula.legend.rule_of(clause.index); !rule.empty())
    text += fmt::format("; the rule is that {}, and the clause says: {}{}", rule,
                        meanings.empty() ? "that cannot be" : join(meanings, ", or "),
                        is_cut ? ", or ..." : "");
  return text;
}

// The worst of the models gives the verdict.
Judgement judge_models(const encoder::CnfFile& file, const sat::SolverOutput& output) {
  const std::size_t count = output.models.size();
  if (count == 0) return {Validity::undecided, std::string(sat::missing_model_message)};
  Judgement first = judge_model(file, output.models[0]);
  for (std::size_t index = 0; count > 1 && index < count; ++index) {
    Judgement own = judge_model(file, output.models[index]);
    own.reason = fmt::format("model {} of {}: {}", index + 1, count, own.reason);
    if (own.validity == Validity::invalid) return own;
    if (own.validity == Validity::undecided) first = own;
  }
  if (first.validity != Validity::valid) return first;
  if (count > 1)
    first.reason =
        fmt::format("there are {}, and for each {}", counted(count, "model"), first.reason);
  if (output.claims_no_further_model)
    first.reason += "; the claim that there is no further model was not checked";
  return first;
}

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

Judgement judge_model(const encoder::CnfFile& file, const sat::Model& model) {
  if (const auto clause = sat::first_falsified(file.formula, model))
    return {Validity::invalid, describe(file.formula, *clause, model)};
  const std::string satisfied =
      "the model satisfies the " + counted(file.formula.clause_count(), "clause");
  if (!file.origin) return {Validity::valid, satisfied};
  const Puzzle& puzzle = *file.origin->puzzle;
  Solution solution = file.origin->encoding.starts_with(user_encoder_prefix)
                          ? decode_checked(puzzle, file.formula.legend, model)
                          : kind_of(puzzle)
                                .encoding(file.origin->encoding)
                                .decode(puzzle, file.formula.legend, model);
  const auto rule = puzzle.broken_rule(solution);
  if (!rule)
    return {Validity::valid, satisfied + ", and its solution keeps the rules of the puzzle",
            std::move(solution)};
  if (file.origin->meaning.models_are_solutions)
    return {Validity::invalid, fmt::format("{}, and yet it is no solution: {}", satisfied, *rule)};
  return {Validity::undecided,
          fmt::format(
              "{}, so the solver is right; but a model of the {} encoding is only a "
              "candidate, and this one does not replay ({}). The puzzle may or may not be solvable",
              satisfied, file.origin->encoding, *rule)};
}

Judgement judge_solver(const encoder::CnfFile& file, const SolverFiles& files, Budget& budget) {
  try {
    const sat::SolverOutput output =
        files.output ? read_output(*files.output, file.formula.variable_count(), budget)
                     : sat::SolverOutput();
    if (output.verdict == Verdict::satisfiable) {
      Judgement judgement = judge_models(file, output);
      if (files.proof)
        judgement.reason += "; the proof was not read, as the solver says SATISFIABLE";
      return judgement;
    }
    if (files.proof) return judge_proof(file, files, budget);
    if (output.verdict == Verdict::unsatisfiable)
      return {Validity::undecided,
              "the solver says UNSATISFIABLE, which takes a proof to check: give one with --proof"};
    return {Validity::undecided, output.verdict == Verdict::unknown
                                     ? "the solver gave up"
                                     : "the output has no verdict (no 's' line) and no model"};
  } catch (const WrongAnswer& wrong) {
    return {Validity::invalid, wrong.what()};
  } catch (const Undecided& undecided) {
    return {Validity::undecided, undecided.what()};
  }
}

}  // namespace puzzlesat::solve
