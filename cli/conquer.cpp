// Cube-and-conquer: one hard grid becomes many easier ones, which are the runs of a result folder.
#include <algorithm>
#include <numeric>
#include <queue>

#include "cli/answers.hpp"
#include "cli/running.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "compare/folder/results.hpp"
#include "native/grid/lookahead/cubes.hpp"
#include "puzzles/json_format.hpp"
#include "solve/grid_proof.hpp"
#include "system/output.hpp"

namespace puzzlesat::cli {
namespace {

using compare::RunStatus;

constexpr std::array simulated_cores{16, 256, 4096};

bool has_solved_its_cube(const compare::Run& run) { return run.status == RunStatus::solved; }

// The speed-up to expect if each of that many cores takes the next task as soon as it is free. The
// serial part comes first, and starting a task costs nothing.
double simulated_speed_up(double serial_seconds, const std::vector<double>& task_seconds,
                          int cores) {
  std::priority_queue<double, std::vector<double>, std::greater<>> free_at({},
                                                                           std::vector(cores, 0.0));
  double end = 0;
  for (const double seconds : task_seconds) {
    const double done = free_at.top() + seconds;
    free_at.pop();
    free_at.push(done);
    end = std::max(end, done);
  }
  return std::accumulate(task_seconds.begin(), task_seconds.end(), serial_seconds) /
         (serial_seconds + end);
}

class Conquest {
 public:
  Conquest(const Instance& instance, const Settings& settings)
      : instance_(instance),
        puzzle_(kind_of(*instance.puzzle).as_grid(*instance.puzzle)),
        wanted_cubes_(static_cast<int>(settings.integer("cubes", 1, 1'000'000).value_or(64))),
        effort_{Budget(limits_for(forever, memory_of(settings)))} {
    grids_ = native::split_into_cubes(puzzle_, wanted_cubes_, nullptr, effort_);
    // If splitting has refuted the puzzle, the engine still has the last word.
    if (grids_.empty()) grids_.push_back(puzzle_.givens);
    Fields fields = puzzle_.to_fields();
    for (const Solution& cells : grids_) {
      fields.tables["givens"] = rows_of(cells, puzzle_.order);
      cubes_.push_back(from_fields(puzzle_.kind(), fmt::format("cube-{}", cubes_.size() + 1),
                                   fields, all_formats()));
    }
    splitting_seconds_ = effort_.budget.elapsed();
  }

  const std::vector<Instance>& cubes() const { return cubes_; }

  Outcome outcome_of(const compare::Results& results, const solve::AnyEngine& engine) {
    Outcome outcome{.seconds = splitting_seconds_};
    for (const compare::Run& run : results.runs) outcome.seconds += run.seconds;
    const auto first_with = [&](RunStatus status) {
      return std::ranges::find(results.runs, status, &compare::Run::status);
    };
    const auto refuted =
        std::ranges::count(results.runs, RunStatus::unsolvable, &compare::Run::status);
    const bool certifies = results.experiment.conditions.certify;
    try {
      if (const auto wrong = first_with(RunStatus::wrong); wrong != results.runs.end())
        throw WrongAnswer(cubes_[wrong->task.subject].name + ": " + wrong->reason);
      if (const auto solved = first_with(RunStatus::solved); solved != results.runs.end()) {
        outcome.solution = solution_of(cubes_[solved->task.subject], engine);
        outcome.status = Status::solved;
        outcome.count = 1;
        outcome.certified = certifies;
      } else if (refuted == std::ssize(cubes_)) {
        outcome.has_proof =
            certifies && std::ranges::all_of(results.runs, &compare::Run::certified);
        if (outcome.has_proof) solve::prove_cover(puzzle_, wanted_cubes_, grids_, effort_);
        outcome.status = Status::unsolvable;
        outcome.is_exact = true;
        outcome.certified = outcome.has_proof;
        for (const compare::Run& run : results.runs)
          if (run.reason.starts_with(compare::unconfirmed_mark))
            outcome.unconfirmed = fmt::format("for {}, {}", cubes_[run.task.subject].name,
                                              run.reason.substr(compare::unconfirmed_mark.size()));
      } else {
        outcome.reason = fmt::format("{} of {} refuted, {} not yet run, and {} undecided", refuted,
                                     counted(cubes_.size(), "cube"), results.missing.size(),
                                     std::ssize(results.runs) - refuted);
      }
    } catch (const WrongAnswer& wrong) {
      outcome = {.status = Status::wrong, .reason = wrong.what()};
    }
    return outcome;
  }

  // On each of simulated_cores, from the times of all cubes.
  std::vector<double> speed_ups(const compare::Results& results) const {
    const std::vector<double> seconds = transformed(results.runs, &compare::Run::seconds);
    return transformed(simulated_cores, [&](int cores) {
      return simulated_speed_up(splitting_seconds_, seconds, cores);
    });
  }

 private:
  // A folder keeps verdicts and no solutions, so that one cube is solved again.
  Solution solution_of(const Instance& cube, const solve::AnyEngine& engine) const {
    const Outcome again = engine.solve(*cube.puzzle, {}, effort_.budget.remaining());
    if (again.status == Status::unknown) throw Undecided(again.obstacle, again.reason);
    if (again.status != Status::solved)
      throw WrongAnswer(cube.name + " is recorded as solved, and the engine does not solve it");
    checker_of (*instance_.puzzle)(again.solution);
    return again.solution;
  }

  const Instance& instance_;
  const grid::Grid& puzzle_;
  int wanted_cubes_;
  Effort effort_;
  std::vector<Solution> grids_;  // The givens of each cube.
  std::vector<Instance> cubes_;
  double splitting_seconds_ = 0;
};

std::string conquest_text(const Reply& reply, const Conquest& conquest,
                          const compare::Results& results, bool as_json) {
  const bool is_refuted = reply.outcome.status == Status::unsolvable;
  const std::vector<double> factors = conquest.speed_ups(results);
  if (is_refuted)
    note(
        fmt::format("simulated from the times of {}: {:.1f} times as fast on 16 cores as on one, "
                    "{:.1f} on 256 and {:.1f} on 4,096",
                    counted(conquest.cubes().size(), "cube"), factors[0], factors[1], factors[2]));
  std::string text;
  if (!as_json) {
    append_text(text, reply, reply.entry.instance.has_header);
    return text;
  }
  append_json(text, reply);
  text.resize(text.rfind('}'));
  text += fmt::format(R"(,"cubes":{})", conquest.cubes().size());
  if (is_refuted)
    text += fmt::format(R"(,"simulated_speed_up":{{"16":{},"256":{},"4096":{}}})", factors[0],
                        factors[1], factors[2]);
  return text + "}\n";
}

ExitCode conquer(const Arguments& arguments) {
  constexpr double a_day = 86'400;
  const Settings& settings = arguments.settings;
  const std::string folder = settings.required("out");
  const solve::AnyEngine engine(engine_spec(settings.text("engine").value_or("native"), settings));
  solve::require_use_of_encoding({&engine.spec(), 1});
  const compare::Conditions conditions{false, settings.has("certify"),
                                       timeout_of(settings).value_or(a_day), memory_of(settings)};
  Running running(arguments, conditions);

  const Entry entry{read_chosen_puzzle(arguments.operands[0], settings), {}};
  const Kind& kind = kind_of(*entry.instance.puzzle);
  if (kind.as_grid == nullptr) fail("conquer splits grid puzzles, and not {}", kind.name);
  engine->require_able(kind, conditions.goal());
  Conquest conquest(entry.instance, settings);
  const compare::Experiment experiment = prepare_folder(
      folder, plan_experiment(conquest.cubes(), {compare::Entrant::from(engine)}, conditions, 1),
      conquest.cubes());

  if (std::ranges::any_of(compare::load_results(folder, {}).runs, has_solved_its_cube))
    note("a cube is solved already, so the others are left");
  else if (running.goes_to_slurm())
    note(std::string(trim(replaced(running.submit(folder, experiment).printed, "\n", " "))));
  else
    running.run_here(folder, experiment, conquest.cubes(), has_solved_its_cube);

  const compare::Results results = compare::load_results(folder, note);
  const Outcome outcome = conquest.outcome_of(results, engine);
  const std::string encoding = engine->encoding_for(kind);
  const Reply reply{entry, outcome, engine.name(), encoding, conditions.goal(), false};
  write_file("-", conquest_text(reply, conquest, results, settings.has("json")));
  if (outcome.status == Status::wrong) complain(entry.instance.name + ": " + outcome.reason);
  return exit_for(reply);
}

}  // namespace

Command conquer_command() {
  const std::vector<Option> options{
      {"out", "DIR", "the result folder, in which each cube is a run"},
      {"cubes", "K", "split into at most this many cubes (default: 64)"},
      {"engine", "E", "the engine for the cubes, as for 'solve' (default: native)"},
      engines_encoding_option(),
      seed_option,
      {"certify", "", "check a proof for each cube, and one that the cubes cover every case"},
      {"timeout", "S", "time limit in seconds for each cube (default: a day)"},
      memory_option,
      {"json", "", "print one JSON object"}};
  return {
      "conquer",
      "INPUT",
      "Split one hard grid into cubes, for many cores or a cluster",
      "The verdict is unknown until one cube is solved or all are refuted. The same command goes "
      "on where it stopped, and without --shard it finishes what is missing.",
      with_input_options(options, running_options()),
      {"puzzlesat conquer instances/futoshiki/large.txt --index 1 --cubes 8 --jobs 2 --out cubes"},
      conquer};
}

}  // namespace puzzlesat::cli
