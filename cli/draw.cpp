#include "cli/shared_options.hpp"
#include "solve/answer_check.hpp"
#include "solve/engine.hpp"
#include "system/input.hpp"

namespace puzzlesat::cli {
namespace {

Solution solution_of(const Instance& instance, const Settings& settings) {
  if (const auto path = settings.text("answer")) {
    const std::unique_ptr<Text> text = open_text(*path);
    Lines lines(*text);
    const solve::Judgement judgement = solve::judge_answer(*instance.puzzle, lines);
    if (!judgement.solution) throw WrongAnswer(*path + ": " + judgement.reason);
    return *judgement.solution;
  }
  const solve::Engine engine(settings.text("engine").value_or("auto"));
  const Outcome outcome =
      engine.solve(*instance.puzzle, {.optimal = settings.has("optimal")}, limits_of(settings));
  if (outcome.status == Status::unsolvable)
    fail("{} is unsolvable, so there is no solution to draw", instance.name);
  if (outcome.status == Status::unknown) throw Undecided(outcome.obstacle, outcome.reason);
  if (outcome.status == Status::wrong) throw WrongAnswer(outcome.reason);
  return outcome.solution;
}

ExitCode draw_puzzle(const Arguments& arguments) {
  const Settings& settings = arguments.settings;
  const std::string path = output_path(settings);
  const std::string ending = path.substr(path.rfind('.') + 1);
  const bool as_page = equals_ignoring_case(ending, "html") || equals_ignoring_case(ending, "htm");
  if (!as_page && !equals_ignoring_case(ending, "svg") && path != "-" && !path.starts_with("/dev/"))
    fail("the name after -o must end in .svg or .html, and {} does not", excerpt(path));
  const Instance instance = read_chosen_puzzle(arguments.operands[0], settings);
  const auto& paint = solve::kind_of(*instance.puzzle).painter;
  if (!paint) fail("{} puzzles cannot be drawn", instance.puzzle->kind());

  Output output(path);
  std::optional<Solution> solution;
  if (settings.has("solution") || settings.has("answer"))
    solution = solution_of(instance, settings);
  const draw::Scene scene =
      paint(*instance.puzzle, solution ? &*solution : nullptr,
            settings.has("no-labels") ? std::vector<std::string>() : instance.labels);
  output.write(as_page ? draw::player_page(scene, instance.name)
                       : draw::still_svg(scene, instance.name));
  output.finish();
  return ExitCode::success;
}

}  // namespace

Command draw_command() {
  return {
      "draw",
      "INPUT",
      1,
      1,
      "Draw a puzzle or its solution",
      "A name ending in .svg gives a picture, and one in .html a page that steps through the "
      "solution and zooms.",
      {index_option(),
       {"solution", "", "solve the puzzle and draw the solution"},
       {"optimal", "", "with --solution: draw a shortest one"},
       {"engine", "E", "with --solution: the engine, as for 'solve'"},
       {"timeout", "S", "with --solution: the time limit in seconds"},
       {.name = "answer",
        .value = "FILE",
        .help = "draw this solution, as 'solve' prints it",
        .file = Option::File::input},
       {"no-labels", "",
        "leave out the names of variables, clauses and gadgets on a board from 'reduce'"},
       format_option(),
       output_option()},
      {"puzzlesat draw instances/futoshiki/easy.txt --index 1 -o puzzle.svg",
       "puzzlesat draw instances/tipover/long.txt --index 1 --solution --optimal -o player.html"},
      draw_puzzle};
}

}  // namespace puzzlesat::cli
