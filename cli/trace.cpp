#include "base/escape.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"

namespace puzzlesat::cli {
namespace {

constexpr int default_steps = 1'000'000;
constexpr int default_page_steps = 3'000;
constexpr int most_steps = 5'000'000;
constexpr int most_page_steps = 30'000;

ExitCode trace_puzzle(const Instance& instance, const Settings& settings, Output& output) {
  const bool as_page = names_a_page(output_path(settings));
  const auto steps = settings.integer("steps", 1, as_page ? most_page_steps : most_steps)
                         .value_or(as_page ? default_page_steps : default_steps);
  const Puzzle& puzzle = *instance.puzzle;
  const Kind& kind = kind_of(puzzle);
  const std::string usual(kind.rung(std::nullopt).name);

  explain::Tracing tracing{static_cast<std::size_t>(steps)};
  const bool as_json = settings.has("json");
  if (!as_page)
    tracing.take = [&](const explain::Trace& trace, const explain::Trace::Entry& entry) {
      output.write(as_json ? trace.to_json(entry) : explain::Trace::to_text(entry));
    };
  Budget budget(limits_of(settings));
  std::vector<draw::Scene> scenes;
  ExitCode exit = ExitCode::success;
  for (const std::string& name : split(settings.text("engine").value_or(usual), ',')) {
    Job job(goal_of(settings), budget.remaining());
    job.on_solution = checker_of(puzzle);
    const explain::Trace trace = kind.tracer(puzzle, kind.rung(name), job, tracing);
    if (trace.limit) {
      complain(trace.limit->what());
      exit = ExitCode::undecided;
    } else if (trace.is_cut) {
      note(trace.summary() + "; --steps shows more");
    }
    if (as_page && trace.limit) return exit;
    if (as_page) scenes.push_back(kind.trace_painter(puzzle, trace, budget));
    if (!as_page && !as_json) output.write(trace.summary() + '\n');
  }
  if (as_page) output.write(draw::player_page(scenes, instance.name));
  return exit;
}

std::string heading_of(const Instance& instance, bool as_json) {
  if (!as_json) return printable("# " + instance.name) + '\n';
  const std::string text = json_object([&](JsonWriter& json) {
    json.key("event").value("puzzle");
    json.key("instance").value(instance.name);
  });
  return text + '\n';
}

ExitCode trace_search(const Arguments& arguments) {
  const Settings& settings = arguments.settings;
  const bool as_page = names_a_page(output_path(settings));
  ExitCode exit = ExitCode::success;
  const std::vector<Instance> instances = read_puzzles_to_show(arguments, as_page, exit);
  Output output(output_path(settings));
  for (const Instance& instance : instances) {
    if (instances.size() > 1) output.write(heading_of(instance, settings.has("json")));
    exit = worse_of(exit, trace_puzzle(instance, settings, output));
  }
  // A page is made only of a search that came to its end.
  if (!instances.empty() && (!as_page || exit == ExitCode::success)) output.finish();
  return exit;
}

}  // namespace

Command trace_command() {
  Option engines = detailed(
      engine_option,
      "backtrack, fc, fc-mrv (the default) or mac, perhaps with +degree and +lcv; two, as in "
      "fc,mac, are shown side by side");
  engines.joiner = ',';
  return {"trace",
          "INPUT...",
          "Show a textbook search at work",
          "It lists each choice, pruning, dead end and backtrack of a search, with its reason. "
          "Plank puzzles take only backtrack. With -o FILE.html the result is a page with the "
          "board and the search tree.",
          with_input_options({engines,
                              detailed(steps_option, fmt::format("by default {}, and {} on a page",
                                                                 with_commas(default_steps),
                                                                 with_commas(default_page_steps))),
                              optimal_option, detailed(json_option, "one object for each event"),
                              timeout_option, memory_option}),
          {"puzzlesat trace '0<0-0--<0-0-0>--0-0-3' --engine fc",
           "puzzlesat trace instances/futoshiki/easy.txt --index 1 --engine fc,mac -o search.html"},
          trace_search};
}

}  // namespace puzzlesat::cli
