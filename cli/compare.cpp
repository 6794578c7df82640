#include "system/process.hpp"
#include "cli/report.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "compare/runner.hpp"
#include "compare/slurm.hpp"

namespace puzzlesat::cli {
namespace {

constexpr int most_shards = 100'000;

// A comma inside a cmd: engine is written \,
std::vector<compare::Engine> engines_of(const Settings& settings) {
  std::vector<std::string> names;
  for (const std::string& piece :
       split(settings.text("engines").value_or("fc-mrv,native,sat"), ',')) {
    if (names.empty() || !names.back().ends_with('\\'))
      names.emplace_back(trim(piece));
    else
      names.back().replace(names.back().size() - 1, 1, ',' + piece);
  }
  std::vector<compare::Engine> engines;
  for (const std::string& name : names) {
    if (std::count(names.begin(), names.end(), name) > 1)
      fail("the engine {} is named twice; --repeat runs each more than once", excerpt(name));
    engines.emplace_back(name);
  }
  return engines;
}

compare::Shard shard_of(const Settings& settings) {
  const auto parts = split(settings.text("shard").value_or("1/1"), '/');
  const auto number = to_integer(parts.front());
  const auto count = to_integer(parts.back());
  if (parts.size() != 2 || !number || !count || *number < 1 || *number > *count ||
      *count > most_shards)
    fail("--shard takes I/N with I from 1 to N, not {}",
         excerpt(settings.text("shard").value_or("")));
  return {static_cast<int>(*number), static_cast<int>(*count)};
}

std::vector<Instance> read_instances(const Arguments& arguments, ExitCode& exit) {
  std::vector<Instance> instances;
  for (InputStream stream = open_inputs(arguments.operands, arguments.settings);
       auto entry = stream.next();) {
    if (entry->error.empty()) {
      instances.push_back(std::move(entry->instance));
    } else {
      complain(entry->error);
      exit = ExitCode::bad_input;
    }
  }
  if (instances.empty()) fail("there is no puzzle to compare on");
  return instances;
}

void make_runs(compare::Runner& runner, const std::string& folder, compare::Shard shard,
               const std::vector<Instance>& instances, const compare::Provenance& provenance) {
  compare::RunLog log(folder, shard, provenance);
  const compare::StoredResults stored = compare::read_folder(folder, {});
  const std::vector<compare::Task> tasks = tasks_left(stored, shard);
  if (!stored.runs.empty())
    note(fmt::format("{} holds {} already; {} to make", folder, counted(stored.runs.size(), "run"),
                     counted(tasks.size(), "run")));
  ProgressBar progress(tasks.size());
  runner.run(tasks, instances, [&](const compare::Run& run) {
    log.append(run, stored.experiment);
    progress.advance();
  });
}

ExitCode run_comparison(const Arguments& arguments) {
  const Settings& settings = arguments.settings;
  const std::vector<compare::Engine> engines = engines_of(settings);
  const compare::Conditions conditions{settings.has("optimal"), settings.has("certify"),
                                       timeout_of(settings).value_or(10), memory_of(settings)};
  const auto repeats = static_cast<int>(settings.integer("repeat", 1, 1'000'000).value_or(1));
  const compare::Shard shard = shard_of(settings);
  const auto slurm_shards = settings.integer("slurm", 1, most_shards);
  const int jobs = jobs_of(settings);
  if (slurm_shards && settings.has("shard"))
    fail("--slurm makes the shards itself, and does not go with --shard");
  if (!slurm_shards && settings.has("sbatch")) fail("--sbatch goes with --slurm");
  if (slurm_shards && !find_program("sbatch"))
    fail("--slurm needs Slurm's sbatch, which is not on the PATH");

  compare::Runner runner(engines, conditions, slurm_shards ? 0 : jobs);
  ExitCode exit = ExitCode::success;
  const std::vector<Instance> instances = read_instances(arguments, exit);
  if (1.0 * repeats * static_cast<double>(instances.size() * engines.size()) > 1e8)
    fail("that would be more than 100 million runs");
  const compare::Experiment experiment = plan_experiment(instances, engines, conditions, repeats);
  if (experiment.tasks().empty()) fail("none of these engines applies to these puzzles");
  const std::string folder = settings.has("out")
                                 ? settings.required("out")
                                 : "puzzlesat-results/" + experiment.fingerprint().substr(0, 8);
  prepare_folder(folder, experiment, instances);

  if (slurm_shards) {
    write_file("-", submit_to_slurm(folder, experiment, static_cast<int>(*slurm_shards), jobs,
                                    split_command(settings.text("sbatch").value_or(""))));
    note(fmt::format(
        "each shard updates the report as it ends; 'puzzlesat report {}' shows how far they are",
        folder));
    return exit;
  }
  make_runs(runner, folder, shard, instances,
            compare::provenance_now(arguments.command_line, jobs));
  // The runs that a shard finds missing are those of the others.
  const ExitCode verdict = report_on({folder});
  return worse_of(exit, verdict == ExitCode::undecided ? ExitCode::success : verdict);
}

}  // namespace

Command compare_command() {
  return {"compare",
          "INPUT...",
          1,
          SIZE_MAX,
          "Run engines on the same puzzles, check their answers and compare their times",
          "Each run is saved as it ends, and after an interruption the same command goes on where "
          "it stopped. The folder gets runs.csv and report.html.",
          {{"engines", "A,B",
            "the engines, as for 'solve' (default: fc-mrv,native,sat); write a comma inside a "
            "command as \\,"},
           {"optimal", "", "ask for the fewest tips or plank moves"},
           {"certify", "", "demand checked proofs from the engines that can write them"},
           {"timeout", "S", "time limit in seconds for each run (default: 10)"},
           memory_option(),
           {"repeat", "N", "make each run N times"},
           {"jobs", "N", "make N runs at a time; they then compete for caches and memory"},
           {"shard", "I/N", "make only the I-th of N shares of the runs"},
           {"slurm", "N", "submit N shards as a Slurm job array"},
           {"sbatch", "OPTIONS", "pass these on to sbatch, as in --sbatch='--time=30 --wait'"},
           {"out", "DIR",
            "the folder for the results (default: one under puzzlesat-results/, named after the "
            "experiment)"},
           format_option()},
          {"puzzlesat compare instances/futoshiki --engines native,sat,sat:direct --timeout 2 "
           "--out comparison",
           "puzzlesat compare instances/tipover --optimal --engines 'native,cmd:cadical -q {}'"},
          run_comparison};
}

}  // namespace puzzlesat::cli
