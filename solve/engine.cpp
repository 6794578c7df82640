#include "solve/engine.hpp"

#include <malloc.h>

#include "system/process.hpp"
#include "solve/race.hpp"

namespace puzzlesat::compare {
namespace {

constexpr std::string_view command_prefix = "cmd:";

template <class Predicate>
bool any_kind(Predicate predicate) {
  return std::any_of(catalogue().begin(), catalogue().end(), predicate);
}

std::optional<encoder::SolverCommand> command_for(std::string_view name) {
  if (name.starts_with(command_prefix)) {
    auto arguments = split_command(name.substr(command_prefix.size()));
    if (arguments.empty()) fail("cmd: needs a command, as in 'cmd:mysolver {{}}'");
    return encoder::SolverCommand{std::move(arguments)};
  }
  for (const auto& solver : encoder::named_solvers())
    if (solver.arguments[0] == name.substr(0, name.find(':'))) return solver;
  return std::nullopt;
}

void conclude(Outcome& outcome, const Puzzle& puzzle, const Job& job) {
  outcome.status = job.count > 0 ? Status::solved : Status::unsolvable;
  const auto length = job.goal.optimal && job.count > 0 ? puzzle.length(job.first) : std::nullopt;
  outcome.optimal = length.has_value();
  const bool needs_proof = job.count < job.goal.count || length > 0;
  outcome.certified = job.goal.certify && (!needs_proof || job.proof_checked);
}

}  // namespace

Engine::Engine(std::string name) : name_(std::move(name)), command_(command_for(name_)) {
  const std::size_t colon = name_.find(':');
  if (name_ == "auto") {
    route_ = Route::race;
  } else if (any_kind(
                 [&](const Kind& kind) { return kind.find_native_engine(name_) != nullptr; })) {
    route_ = Route::native;
  } else if (!command_ && name_.substr(0, colon) != "sat") {
    fail("there is no engine {}; there are {}", excerpt(name_), engine_names());
  } else if (colon != std::string::npos && !name_.starts_with(command_prefix)) {
    encoding_ = name_.substr(colon + 1);
    if (!any_kind([&](const Kind& kind) { return kind.find_encoding(encoding_) != nullptr; }))
      fail("there is no encoding {}; 'puzzlesat encode --help' lists them", excerpt(encoding_));
  }
  if (command_ && !find_program(command_->arguments[0]))
    fail("the engine {} needs the program {}, which is not installed or not on the PATH",
         excerpt(name_), excerpt(command_->arguments[0]));
}

bool Engine::applies_to(const Kind& kind) const {
  if (route_ == Route::native) return kind.find_native_engine(name_) != nullptr;
  return encoding_.empty() || kind.find_encoding(encoding_) != nullptr;
}

Outcome Engine::solve(const Puzzle& puzzle, Goal goal, Limits limits) const {
  Job job(goal, limits);
  job.on_solution = [&puzzle](const Solution& solution) {
    if (const auto fault = fault_of(puzzle, solution)) throw WrongAnswer(*fault);
  };
  return run(puzzle, job);
}

Outcome Engine::solve_unchecked(const Puzzle& puzzle, Goal goal, Limits limits) const {
  Job job(goal, limits);
  return run(puzzle, job);
}

Outcome Engine::run(const Puzzle& puzzle, Job& job) const {
  const Kind& kind = kind_of(puzzle);
  if (!applies_to(kind)) fail("the engine {} does not apply to {} puzzles", name_, kind.name);
  if (job.goal.count > 1 && !kind.can_count)
    fail("--count does not apply to {} puzzles", kind.name);
  Outcome outcome;
  try {
    dispatch(kind, puzzle, job);
    conclude(outcome, puzzle, job);
  } catch (const Undecided& undecided) {
    outcome.obstacle = undecided.obstacle();
    outcome.reason = undecided.what();
  } catch (const std::bad_alloc&) {
    outcome.obstacle = Obstacle::memout;
    outcome.reason = "out of memory";
  } catch (const WrongAnswer& wrong) {
    outcome.status = Status::wrong;
    outcome.reason = wrong.what();
  }
  outcome.seconds = job.budget.elapsed();
  outcome.stats = job.stats;
  if (job.stats.clauses == 0)
    outcome.stats.solve_seconds =
        outcome.seconds - job.stats.encode_seconds - job.stats.load_seconds;
  outcome.count = job.count;
  outcome.solution = std::move(job.first);
  // The limit is on the whole process, so the next puzzle must not find this one's memory there.
  if (outcome.status == Status::unknown) malloc_trim(0);
  return outcome;
}

void Engine::dispatch(const Kind& kind, const Puzzle& puzzle, Job& job) const {
  if (route_ == Route::native) {
    kind.find_native_engine(name_)->solve(puzzle, job);
  } else if (route_ == Route::sat || job.goal.certify) {  // Only the SAT route has proofs.
    solve_by_sat(kind, puzzle, job);
  } else {
    race(
        job, [&kind, &puzzle](Job& own) { kind.find_native_engine("native")->solve(puzzle, own); },
        [this, &puzzle](Job& own) { solve_by_sat(kind_of(puzzle), puzzle, own); });
  }
}

void Engine::solve_by_sat(const Kind& kind, const Puzzle& puzzle, Job& job) const {
  const encoder::Encoding& encoding =
      encoding_.empty() ? *kind.solver_encoding : kind.encoding(encoding_);
  encoding.solve(
      puzzle,
      [this] { return command_ ? encoder::external_solver(*command_) : encoder::linked_cadical(); },
      job);
}

std::string engine_names() {
  std::vector<std::string> names{"auto"};
  for (const Kind& kind : catalogue())
    for (const NativeEngine& engine : kind.native_engines)
      if (std::find(names.begin(), names.end(), engine.name) == names.end())
        names.emplace_back(engine.name);
  names.emplace_back("sat");
  for (const auto& solver : encoder::named_solvers()) names.push_back(solver.arguments[0]);
  return join(names, ", ") + " (each from sat on also with :ENCODING), and cmd:COMMAND";
}

std::optional<std::string> fault_of(const Puzzle& puzzle, const Solution& solution) {
  const auto rule = puzzle.broken_rule(solution);
  return rule ? std::optional("the engine's solution is wrong: " + *rule) : std::nullopt;
}

}  // namespace puzzlesat::compare
