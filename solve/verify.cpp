#include "solve/verify.hpp"

#include "sat/drat.hpp"
#include "sat/solver_output.hpp"
#include "solve/catalogue.hpp"
#include "puzzles/answer.hpp"

namespace puzzlesat::compare {
namespace {

using cnf::Verdict;

std::string describe(const cnf::Formula& formula, const cnf::FalsifiedClause& clause,
                     const cnf::Model& model) {
  constexpr std::size_t most_shown = 12;
  std::string numbers;
  std::vector<std::string> meanings;
  bool lacks_values = false;
  for (const int literal :
       std::span(clause.literals).first(std::min(most_shown, clause.literals.size()))) {
    numbers += fmt::format("{} ", literal);
    const std::string meaning = formula.legend.describe(literal);
    meanings.push_back(meaning.empty() ? fmt::format("helper {}", literal) : meaning);
    lacks_values = lacks_values || !model.is_true(cnf::Lit(-literal));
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

Judgement judge_model(const encoder::CnfFile& file, const cnf::Model& model) {
  if (const auto clause = cnf::first_falsified(file.formula, model))
    return {Validity::invalid, describe(file.formula, *clause, model)};
  const std::string satisfied =
      "the model satisfies the " + counted(file.formula.clause_count(), "clause");
  if (!file.origin) return {Validity::valid, satisfied};
  const Puzzle& puzzle = *file.origin->puzzle;
  Solution solution =
      kind_of(puzzle).encoding(file.origin->encoding).decode(puzzle, file.formula.legend, model);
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

Judgement judge_proof(const encoder::CnfFile& file, const std::string& path) {
  std::string bytes = read_file(path);
  for (const char* magic : {"\x1F\x8B", "BZh", "\xFD\x37zXZ", "\x28\xB5\x2F\xFD", "PK\x03\x04"})
    if (bytes.starts_with(magic))
      fail("{} is compressed; unpack it, or pipe it to --proof -", path);
  cnf::ProofReader proof(path, std::move(bytes));
  Budget budget;
  const cnf::ProofSummary summary = cnf::check_proof(file.formula, proof, budget);
  std::string text = fmt::format("the proof refutes the formula ({} of its {} needed, and checked)",
                                 with_commas(summary.checked), counted(summary.lemmas, "lemma"));
  if (file.origin && file.origin->meaning.horizon)
    text += fmt::format(", so the puzzle has no solution of {} or fewer; a longer one may exist",
                        counted(*file.origin->meaning.horizon, "move"));
  else if (file.origin)
    text += ", so the puzzle is unsolvable";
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
cnf::SolverOutput read_output(const std::string& path, int variable_count) {
  Text text(path);
  Lines lines(text);
  if (looks_like_proof(lines))
    fail("{} looks like a proof and not like a solver's output; give it with --proof", path);
  try {
    return cnf::read_solver_output(lines, variable_count);
  } catch (const InputError& error) {
    throw WrongAnswer(error.what());
  }
}

}  // namespace

Judgement judge_answer(const Puzzle& puzzle, Lines& lines) {
  try {
    auto answer = read_answer(puzzle, lines);
    if (!answer)
      return {Validity::invalid,
              fmt::format("{} holds no answer to this puzzle", *lines.here().file)};
    if (!answer->solution)
      return {
          Validity::undecided,
          fmt::format(
              "the answer is {}, which cannot be replayed; 'solve --certify' gives a checked proof",
              excerpt(answer->claim))};
    if (const auto rule = puzzle.broken_rule(*answer->solution))
      return {Validity::invalid, *rule + (answer->instance.empty()
                                              ? ""
                                              : fmt::format(" (the answer says that it is for {})",
                                                            excerpt(answer->instance)))};
    return {Validity::valid, "the solution keeps every rule", std::move(answer->solution)};
  } catch (const WrongAnswer& wrong) {
    return {Validity::invalid, wrong.what()};
  }
}

Judgement judge_solver(const encoder::CnfFile& file, const std::optional<std::string>& output_path,
                       const std::optional<std::string>& proof_path) {
  try {
    const cnf::SolverOutput output = output_path
                                         ? read_output(*output_path, file.formula.variable_count())
                                         : cnf::SolverOutput();
    if (output.verdict == Verdict::satisfiable) {
      Judgement judgement = judge_model(file, output.model);
      if (proof_path)
        judgement.reason += "; the proof was not read, as the solver says SATISFIABLE";
      return judgement;
    }
    if (proof_path) return judge_proof(file, *proof_path);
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

}  // namespace puzzlesat::compare
