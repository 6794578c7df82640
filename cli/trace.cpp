#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"

namespace puzzlesat::cli {
namespace {

constexpr int default_steps = 1'000'000;
constexpr int default_page_steps = 3'000;
constexpr int most_steps = 5'000'000;
constexpr int most_page_steps = 30'000;

ExitCode trace_search(const Arguments& arguments) {
  const Settings& settings = arguments.settings;
  const bool as_page = names_a_page(output_path(settings));
  const auto steps = settings.integer("steps", 1, as_page ? most_page_steps : most_steps)
                         .value_or(as_page ? default_page_steps : default_steps);
  const Instance instance = read_chosen_puzzle(arguments.operands[0], settings);
  const Puzzle& puzzle = *instance.puzzle;
  const Kind& kind = kind_of(puzzle);
  const std::string usual(kind.rung(std::nullopt).name);

  Output output(output_path(settings));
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
    Job job({.optimal = settings.has("optimal")}, budget.remaining());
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
  output.finish();
  return exit;
}

}  // namespace

Command trace_command() {
  return {"trace",
          "INPUT",
          1,
          1,
          "Show a textbook search at work",
          "It lists each choice, pruning, dead end and backtrack of a search, with its reason. "
          "Plank puzzles take only backtrack. With -o FILE.html the result is a page with the "
          "board and the search tree.",
          {{.name = "engine",
            .value = "E",
            .help = "backtrack, fc, fc-mrv (the default) or mac, perhaps with +degree and +lcv; "
                    "two, as in fc,mac, are shown side by side",
            .joiner = ','},
           {"steps", "N",
            fmt::format("stop after N events (default: {}, and {} on a page)",
                        with_commas(default_steps), with_commas(default_page_steps))},
           {"optimal", "", "look for the fewest tips, by iterative deepening"},
           {"json", "", "print one JSON object for each event"},
           {"timeout", "S", "time limit in seconds"},
           memory_option(),
           index_option(),
           format_option(),
           kind_option(),
           output_option()},
          {"puzzlesat trace '0<0-0--<0-0-0>--0-0-3' --engine fc",
           "puzzlesat trace instances/futoshiki/easy.txt --index 1 --engine fc,mac -o search.html"},
          trace_search};
}

}  // namespace puzzlesat::cli
