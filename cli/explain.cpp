#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "solve/answer_check.hpp"
#include "system/input.hpp"

namespace puzzlesat::cli {
namespace {

explain::Question question_for(const Puzzle& puzzle, const Settings& settings) {
  explain::Question question;
  question.most_steps = settings.integer("steps", 1, INT_MAX).value_or(INT_MAX);
  if (const auto path = settings.text("state"))
    question.state = solve::read_state(puzzle, *open_text(*path));
  return question;
}

ExitCode explain_puzzles(const Arguments& arguments) {
  const Settings& settings = arguments.settings;
  const bool as_page = names_a_page(output_path(settings));
  ExitCode exit = ExitCode::success;
  const std::vector<Instance> instances =
      as_page || settings.has("state") || settings.has("index")
          ? std::vector{read_chosen_puzzle(arguments.operands[0], settings)}
          : read_instances(arguments.operands, settings, exit);
  Output output(output_path(settings));
  std::size_t explained = 0;
  for (const Instance& instance : instances) {
    const Puzzle& puzzle = *instance.puzzle;
    const solve::Kind& kind = solve::kind_of(puzzle);

    Budget budget(limits_of(settings));
    try {
      const auto explanation = kind.explainer(puzzle, question_for(puzzle, settings), budget);
      if (as_page)
        output.write(draw::player_page({kind.explanation_painter(puzzle, explanation, budget)},
                                       instance.name));
      else if (settings.has("json"))
        output.write(to_json(explanation, puzzle, instance.name) + '\n');
      else
        output.write((explained > 0 ? "\n" : "") + to_text(explanation, puzzle, instance.name));
      ++explained;
    } catch (const Undecided& limit) {
      complain(instance.name + ": " + limit.what());
      exit = worse_of(exit, ExitCode::undecided);
    }
  }
  if (explained > 0) output.finish();
  return exit;
}

}  // namespace

Command explain_command() {
  return {
      "explain",
      "INPUT",
      1,
      1,
      "Explain a puzzle step by step, give a hint, or find a mistake",
      "A grid puzzle is solved by the simplest rule that applies at each step, and graded. If it "
      "has no solution you get the clues that clash, and if it has several you get two. For "
      "TipOver and planks the steps are a shortest way to the target. With -o FILE.html the "
      "result is a page that steps through the reasons.",
      {{.name = "state",
        .value = "FILE",
        .help = "start from this work: a partly filled grid, or the moves so far",
        .file = Option::File::input},
       {"steps", "N", "give only the first N steps; 1 is a hint"},
       {"json", "", "print one JSON object for each puzzle"},
       {"timeout", "S", "time limit in seconds for each puzzle"},
       memory_option(),
       index_option(),
       format_option(),
       kind_option(),
       output_option()},
      {"puzzlesat explain '0<0-0--<0-0-0>--0-0-3'",
       "puzzlesat explain instances/tipover/long.txt --index 1 --steps 1",
       "puzzlesat explain instances/futoshiki/medium.txt --index 1 -o why.html"},
      explain_puzzles};
}

}  // namespace puzzlesat::cli
