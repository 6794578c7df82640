#include <filesystem>

#include "cli/shared_options.hpp"
#include "reduce/reduction.hpp"
#include "sat/dimacs.hpp"
#include "solve/answer_check.hpp"
#include "system/input.hpp"

namespace puzzlesat::cli {
namespace {

std::string lifted(const sat::Formula& formula, const reduce::Reduction& reduction,
                   const std::string& answer_path) {
  const std::unique_ptr<Text> text = open_text(answer_path);
  Lines lines(*text);
  const solve::Judgement judgement = solve::judge_answer(reduction.board(), lines);
  if (judgement.validity == solve::Validity::undecided)
    throw Undecided(Obstacle::gave_up,
                    answer_path + " holds no solution to lift: " + judgement.reason);
  if (!judgement.solution)
    throw WrongAnswer(answer_path + " does not solve this formula's board: " + judgement.reason);
  const sat::Model model = reduction.lift(*judgement.solution);
  if (const auto clause = sat::first_falsified(formula, model))
    throw WrongAnswer(fmt::format("the lifted assignment falsifies clause {}", clause->index + 1));
  return sat::model_text(model, formula.variable_count());
}

ExitCode reduce(const Arguments& arguments) {
  const std::string& path = arguments.operands[0];
  const sat::Formula formula = read_formula(path);
  const reduce::Reduction reduction(formula);
  const auto answer = arguments.settings.text("lift");
  write_file(output_path(arguments.settings),
             answer ? lifted(formula, reduction, *answer)
                    : reduction.to_text(path == "-" ? "formula"
                                                    : std::filesystem::path(path).stem().string()));
  return ExitCode::success;
}

}  // namespace

Command reduce_command() {
  return {"reduce",
          "FORMULA",
          1,
          1,
          "Turn a DIMACS formula into a TipOver board",
          "The board is solvable if and only if the formula is satisfiable.",
          {{.name = "lift",
            .value = "ANSWER",
            .help = "turn a solution of the board, as 'solve' prints it, into s and v lines for "
                    "the formula",
            .file = Option::File::input},
           output_option()},
          {"puzzlesat reduce formula.cnf -o board.txt",
           "puzzlesat solve board.txt | puzzlesat reduce formula.cnf --lift -"},
          reduce};
}

}  // namespace puzzlesat::cli
