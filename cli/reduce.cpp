#include <filesystem>

#include "cli/shared_options.hpp"
#include "sat/dimacs.hpp"
#include "solve/verify.hpp"
#include "reduce/reduction.hpp"

namespace puzzlesat::cli {
namespace {

std::string lifted(const cnf::Formula& formula, const generate::Reduction& reduction,
                   const std::string& answer_path) {
  Text text(answer_path);
  Lines lines(text);
  const compare::Judgement judgement = compare::judge_answer(reduction.board(), lines);
  if (judgement.validity == compare::Validity::undecided)
    throw Undecided(Obstacle::gave_up,
                    answer_path + " holds no solution to lift: " + judgement.reason);
  if (!judgement.solution)
    throw WrongAnswer(answer_path + " does not solve this formula's board: " + judgement.reason);
  const cnf::Model model = reduction.lift(*judgement.solution);
  if (const auto clause = cnf::first_falsified(formula, model))
    throw WrongAnswer(fmt::format("the lifted assignment falsifies clause {}", clause->index + 1));
  return cnf::model_text(model, formula.variable_count());
}

ExitCode reduce(const Arguments& arguments) {
  const std::string& path = arguments.operands[0];
  const cnf::Formula formula = read_formula(path);
  const generate::Reduction reduction(formula);
  const auto answer = arguments.settings.text("lift");
  write_file(output_path(arguments.settings),
             answer ? lifted(formula, reduction, *answer)
                    : reduction.to_text(path == "-" ? "formula"
                                                    : std::filesystem::path(path).stem().string()));
  return ExitCode::success;
}

}  // namespace

Command reduce_command() {
  return {
      "reduce",
      "FORMULA",
      1,
      1,
      "Turn a DIMACS formula into a TipOver board",
      "The board is solvable exactly when the formula is satisfiable.",
      {{"lift", "ANSWER",
        "turn a solution of the board, as 'solve' prints it, into s and v lines for the formula"},
       output_option()},
      {"puzzlesat reduce formula.cnf -o board.txt",
       "puzzlesat solve board.txt | puzzlesat reduce formula.cnf --lift -"},
      reduce};
}

}  // namespace puzzlesat::cli
