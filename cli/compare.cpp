#include "cli/running.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "solve/formula/formula_kind.hpp"

namespace puzzlesat::cli {
namespace {

// A comma inside a cmd: engine is written \,
std::vector<compare::Entrant> engines_of(const Settings& settings) {
  const char* usual = settings.has("threads") ? "native,sat" : "fc-mrv,native,sat";
  std::vector<std::string> names;
  for (const std::string& piece : split(settings.text("engines").value_or(usual), ',')) {
    if (names.empty() || !names.back().ends_with('\\'))
      names.emplace_back(trim(piece));
    else
      names.back().replace(names.back().size() - 1, 1, ',' + piece);
  }
  std::vector<solve::EngineSpec> specs;
  std::vector<compare::Entrant> engines;
  for (const std::string& name : names) {
    if (std::count(names.begin(), names.end(), name) > 1)
      fail("the engine {} is named twice; --repeat runs each more than once", excerpt(name));
    specs.push_back(engine_spec(name, settings));
    engines.push_back(compare::Entrant::from(solve::AnyEngine(specs.back())));
  }
  solve::require_use_of_encoding(specs);
  return engines;
}

ExitCode run_comparison(const Arguments& arguments) {
  const Settings& settings = arguments.settings;
  const std::vector<compare::Entrant> engines = engines_of(settings);
  const compare::Conditions conditions = compare::Conditions::from(settings);
  const int repeats = compare::repeats_of(settings);
  Running running(arguments, conditions);

  ExitCode exit = ExitCode::success;
  const std::vector<Instance> instances =
      read_instances(arguments.operands, settings, exit, solve::formats_with_formulas());
  if (instances.empty()) fail("there is no puzzle to compare on");
  compare::Experiment wanted = plan_experiment(instances, engines, conditions, repeats);
  wanted.measure = chosen_measure(settings).value_or("");
  wanted.tie_to_own_build();
  const std::string folder = settings.has("out")
                                 ? settings.required("out")
                                 : "puzzlesat-results/" + wanted.fingerprint().substr(0, 8);
  const compare::Experiment experiment = prepare_folder(folder, wanted, instances);
  return worse_of(exit, running.carry_out(folder, experiment, instances));
}

}  // namespace

Command compare_command() {
  const std::vector<Option> options{
      {.name = "engines",
       .value = "A,B",
       .help = "the engines, as for 'solve' (default: fc-mrv,native,sat, and with --threads the "
               "last two); write a comma inside a "
               "command as \\,",
       .joiner = ','},
      engines_encoding_option(),
      seed_option,
      arguments_option,
      count_option,
      optimal_option,
      certify_option,
      threads_option,
      detailed(timeout_option, "by default 10"),
      memory_option,
      {"repeat", "N", "make each run N times"},
      detailed(out_option, "by default one under puzzlesat-results/, named after the experiment")};
  return {"compare",
          "INPUT...",
          "Run engines on the same puzzles, check their answers and compare their times",
          "An INPUT may also be a DIMACS formula. Each run is saved as it ends. After an "
          "interruption, the same command goes on where it "
          "stopped. The folder gets runs.csv and report.html.",
          with_input_options(options, running_and_report_options()),
          {"puzzlesat compare instances/futoshiki --engines native,sat,sat:direct --timeout 2 "
           "--out comparison",
           "puzzlesat compare instances/tipover --optimal --engines 'native,cmd:cadical -q {}'"},
          run_comparison};
}

}  // namespace puzzlesat::cli
