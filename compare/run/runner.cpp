#include "compare/run/runner.hpp"

#include <set>

#include "base/escape.hpp"
#include "compare/folder/merged_folders.hpp"
#include "solve/claims.hpp"

namespace puzzlesat::compare {
namespace {

// Many runs make the same claim about a puzzle, and one search serves them all. The key is the
// subject, the claim and the seconds that its test may take.
using ClaimTests = std::map<std::tuple<int, solve::Claim, double>, solve::ClaimTest>;

// Tests the claim that an outside program makes in a run. If it is false, the run becomes wrong.
void judge_claim(Run& run, const Solution& solution, const Puzzle& puzzle,
                 const Experiment& experiment, ClaimTests& tests) {
  const Entrant& engine = experiment.engines[run.task.engine];
  if (!run.is_decided() || !engine.spec.is_external()) return;
  Outcome outcome{.status = run.status == RunStatus::solved ? Status::solved : Status::unsolvable,
                  .solution = solution,
                  .optimal = run.optimal,
                  .certified = run.certified};
  outcome.count = run.count.value_or(0);
  outcome.is_exact = run.count && *run.count < experiment.conditions.count;
  const auto claim = solve::unproved_claim(puzzle, outcome);
  if (!claim) return;

  // A student's mark may hang on the test, so it then gets as long as the run did.
  const double timeout = experiment.conditions.timeout;
  const double seconds =
      engine.spec.is_users_work() ? timeout : std::min(timeout, solve::default_claim_seconds);
  const std::tuple key(run.task.subject, *claim, seconds);
  if (!tests.contains(key))
    tests.emplace(key, solve::test_claim(puzzle, *claim, limits_for(seconds)));
  const solve::ClaimTest& test = tests.at(key);

  if (test.result == solve::ClaimTest::Result::refuted) {
    run.status = RunStatus::wrong;
    run.reason = test.words;
  } else if (test.result == solve::ClaimTest::Result::open) {
    run.reason =
        fmt::format("{}{}{}{}", unconfirmed_mark, solve::on_the_word_of(engine.series, test),
                    run.reason.empty() ? "" : "; ", run.reason);
  }
}

}  // namespace

void require_few_enough_runs(double runs) {
  constexpr double most_runs = 1e7;  // A report then needs some gigabytes.
  if (runs > most_runs)
    fail("that would be {} runs, and the limit is {}",
         with_commas(static_cast<std::uint64_t>(std::min(runs, 1e19))),
         with_commas(static_cast<std::uint64_t>(most_runs)));
}

Experiment plan_experiment(const std::vector<Instance>& instances, std::vector<Entrant> engines,
                           const Conditions& conditions, int repeats) {
  require_few_enough_runs(1.0 * repeats * static_cast<double>(instances.size() * engines.size()));
  Experiment experiment{conditions, repeats, std::move(engines)};
  std::map<std::string, int> uses_of_name;
  std::map<std::string_view, const Kind*> kinds;
  for (const Instance& instance : instances) {
    const Puzzle& puzzle = *instance.puzzle;
    std::string name = printable(without_place(instance.name));
    int& uses = uses_of_name[name];
    ++uses;
    if (uses > 1) name += fmt::format(" ({})", uses);
    experiment.subjects.push_back({name, std::string(puzzle.kind()), puzzle.size(), puzzle.hash()});
    kinds.emplace(puzzle.kind(), &kind_of(puzzle));
  }
  for (const Entrant& entrant : experiment.engines) {
    if (!entrant.cannot_run.empty()) continue;
    solve::EngineSpec spec = entrant.spec;
    spec.threads = conditions.threads;
    const solve::AnyEngine engine(spec);
    for (const auto& [name, kind] : kinds)
      if (engine->abilities(*kind).solves)
        engine->require_able(*kind, conditions.goal());
      else
        experiment.skipped.emplace_back(entrant.name(), name);
  }
  if (experiment.tasks().empty()) fail("none of these engines applies to these puzzles");
  return experiment;
}

std::vector<Task> tasks_left(const std::string& folder, const Experiment& experiment, Shard shard) {
  std::set<Task> done;
  for (const std::string& source : with_merged_folders(folder)) {
    const StoredResults stored = read_folder(source, {});
    // A study's lists only grow, so an older copy of it has its runs in the same places.
    for (const Run& run : stored.runs)
      if (run.task.subject < std::ssize(experiment.subjects) &&
          run.task.engine < std::ssize(experiment.engines) &&
          (source == folder || stored.experiment.key_of(run.task) == experiment.key_of(run.task)))
        done.insert(run.task);
  }
  const std::vector<Task> all = experiment.tasks();
  std::vector<Task> left;
  for (std::size_t index = shard.number - 1; index < all.size(); index += shard.count)
    if (!done.contains(all[index])) left.push_back(all[index]);
  return left;
}

Runner::Runner(Conditions conditions, int jobs) {
  conditions.memory_mb = conditions.memory_mb_for(std::max(jobs, 1));
  for (int job = 0; job < jobs; ++job) supervisors_.push_back(supervisor_for(conditions));
}

void Runner::run(const Experiment& experiment, const std::vector<Task>& tasks,
                 const Puzzles& puzzles, const std::function<void(const Run&)>& on_run) {
  std::vector<const Supervisor*> busy(supervisors_.size());
  std::vector<Task> running(supervisors_.size());
  std::size_t started = 0;
  const auto start_next = [&](std::size_t slot) {
    busy[slot] = nullptr;
    if (started == tasks.size()) return;
    running[slot] = tasks[started];
    ++started;
    busy[slot] = supervisors_[slot].get();
    start_run(*busy[slot], experiment.engines[running[slot].engine].spec,
              *puzzles[running[slot].subject]);
  };
  ClaimTests claim_tests;
  std::size_t spoiled = 0;
  std::string first_fault;
  const auto finish = [&](std::size_t slot) {
    const Task task = running[slot];
    Measurement measurement;
    try {
      measurement = finish_run(*busy[slot]);
    } catch (const MachineFault& fault) {
      if (spoiled == 0)
        first_fault = fmt::format("{} on {}: {}", experiment.engines[task.engine].name(),
                                  experiment.subjects[task.subject].name, fault.what());
      ++spoiled;
      return;
    }
    Run run = checked(measurement, *puzzles[task.subject]);
    run.task = task;
    judge_claim(run, measurement.solution, *puzzles[task.subject], experiment, claim_tests);
    on_run(run);
  };

  for (std::size_t slot = 0; slot < busy.size(); ++slot) start_next(slot);
  for (std::size_t finished = 0; finished < tasks.size(); ++finished) {
    const std::size_t slot = Supervisor::wait_for_any(busy);
    finish(slot);
    start_next(slot);
  }
  if (spoiled > 0)
    throw MachineFault(fmt::format(
        "{}. Nothing is recorded for {} that the machine spoiled. The same command tries again, "
        "and 'puzzlesat report' shows the runs that were made",
        first_fault, counted(spoiled, "run")));
}

}  // namespace puzzlesat::compare
