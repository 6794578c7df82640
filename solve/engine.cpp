#include "solve/engine.hpp"

#include <malloc.h>

#include <mutex>

#include "solve/race.hpp"
#include "system/command_line.hpp"

namespace puzzlesat::solve {
namespace {

constexpr std::string_view command_prefix = "cmd:";

template <class Predicate>
bool any_kind(Predicate predicate) {
  return std::any_of(catalogue().begin(), catalogue().end(), predicate);
}

void conclude(Outcome& outcome, const Puzzle& puzzle, const Job& job) {
  outcome.status = job.count > 0 ? Status::solved : Status::unsolvable;
  const auto length = job.goal.optimal && job.count > 0 ? puzzle.length(job.first) : std::nullopt;
  outcome.optimal = length.has_value();
  outcome.is_exact = job.count < job.goal.count;
  const bool needs_proof = outcome.is_exact || length > 0;
  outcome.certified = job.goal.certify && (!needs_proof || job.proof_checked);
}

void solve_natively(const Kind& kind, std::string_view engine, const Puzzle& puzzle, Job& job) {
  job.stats.nodes.start();
  job.stats.backtracks.start();
  kind.find_native_engine(engine)->solve(puzzle, job);
}

}  // namespace

Engine::Engine(EngineSpec spec)
    : spec_(std::move(spec)), solver_{{}, spec_.arguments, spec_.seed, spec_.folder} {
  static std::once_flag once;
  std::call_once(once, sat::hide_cadical_environment);
  if (name().starts_with(Program::prefix)) {
    route_ = Route::program;
    program_.emplace(name(), spec_.arguments, spec_.folder);
  } else if (any_kind(
                 [&](const Kind& kind) { return kind.find_native_engine(name()) != nullptr; })) {
    route_ = Route::native;
    if (!spec_.arguments.empty()) fail("the engine {} takes no arguments", name());
  } else {
    const std::string own_encoding = choose_solver();
    choose_encodings(own_encoding.empty() ? spec_.encoding : own_encoding);
  }
  if (!is_external()) return;
  const std::string& program = program_ ? program_->executable() : solver_.command.value().words[0];
  if (!find_program(program, spec_.folder))
    fail("the engine {} needs the program {}, which is not installed or not on the PATH",
         excerpt(name()), excerpt(program));
}

// Returns the encoding that the name has.
std::string Engine::choose_solver() {
  if (name().starts_with(command_prefix)) {
    solver_.command = {split_command(name().substr(command_prefix.size()))};
    if (solver_.command->words.empty()) fail("cmd: needs a command, as in 'cmd:mysolver {{}}'");
    return "";
  }
  const std::string solver = name().substr(0, name().find(':'));
  for (const sat::SolverCommand& named : sat::named_solvers())
    if (named.words[0] == solver) solver_.command = named;
  if (name() == "auto") route_ = Route::race;
  if (!solver_.command && solver != "sat" && route_ != Route::race)
    fail("there is no engine {}; there are {}, cmd:COMMAND and program:FORMAT:COMMAND",
         excerpt(name()), join(engine_names(), ", "));
  for (const std::string& argument : spec_.arguments)
    if (!solver_.command && !sat::is_cadical_option(argument))
      fail("the linked CaDiCaL has no option {}; write one like --phase=0", excerpt(argument));
  if (solver.size() + 1 == name().size())
    fail("there is no encoding ''; 'puzzlesat encode --help' lists them");
  return name().substr(std::min(solver.size() + 1, name().size()));
}

// A kind is left out if it lacks the encoding or a switch. If that leaves none, the reason is an
// error.
void Engine::choose_encodings(const std::string& text) {
  const auto wanted = encoder::EncodingName::parse(text);
  std::string refusal = fmt::format("there is no encoding {}; 'puzzlesat encode --help' lists them",
                                    excerpt(wanted.base));
  for (const Kind& kind : catalogue()) {
    if (!wanted.base.empty() && kind.find_encoding(wanted.base) == nullptr) continue;
    try {
      encodings_.emplace(&kind, kind.choose(wanted, kind.solver_encoding));
    } catch (const Error& error) {
      refusal = error.what();
    }
  }
  if (encodings_.empty()) throw Error(refusal);
}

bool Engine::applies_to(const Kind& kind) const {
  if (route_ == Route::native) return kind.find_native_engine(name()) != nullptr;
  return program_ ? program_->reads(kind.name) : encodings_.contains(&kind);
}

std::string Engine::encoding_for(const Kind& kind) const {
  return encodings_.contains(&kind) ? encodings_.at(&kind).full_name() : "";
}

std::string Engine::version() const {
  if (program_) return sat::program_version(program_->executable(), spec_.folder);
  return solver_.command ? sat::program_version(solver_.command->words[0], spec_.folder) : "";
}

Outcome Engine::solve(const Puzzle& puzzle, Goal goal, Limits limits,
                      const std::string& keep_as) const {
  Job job(goal, limits);
  job.on_solution = checker_of(puzzle);
  return run(puzzle, job, keep_as);
}

Outcome Engine::run(const Puzzle& puzzle, Job& job, const std::string& keep_as) const {
  const Kind& kind = kind_of(puzzle);
  if (!applies_to(kind))
    fail("the engine {}{} does not apply to {} puzzles", name(),
         uses_sat() && !spec_.encoding.empty() ? " with the encoding " + spec_.encoding : "",
         kind.name);
  if (job.goal.count > 1 && !kind.can_count)
    fail("--count does not apply to {} puzzles", kind.name);
  job.goal.seed = spec_.seed;
  Outcome outcome;
  try {
    outcome.route = dispatch(kind, puzzle, job, keep_as);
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
  if (job.stats.nodes.value())
    outcome.stats.solve_seconds += outcome.seconds;  // A native search has one phase.
  outcome.count = job.count;
  outcome.solution = std::move(job.first);
  outcome.listed = std::move(job.listed);
  // The limit is on the whole process, so the next puzzle must not find this one's memory there.
  if (outcome.status == Status::unknown) malloc_trim(0);
  return outcome;
}

// For `auto` it returns the engine that answered.
std::string_view Engine::dispatch(const Kind& kind, const Puzzle& puzzle, Job& job,
                                  const std::string& keep_as) const {
  const auto by_sat = [&](Job& own) {
    const auto& [encoding, switches] = encodings_.at(&kind);
    encoding->solve(puzzle, {solver_, switches, keep_as}, own);
  };
  const auto natively = [&](Job& own) { solve_natively(kind, "native", puzzle, own); };
  if (route_ == Route::native) solve_natively(kind, name(), puzzle, job);
  if (route_ == Route::program) program_.value().solve(puzzle, job);
  if (route_ == Route::sat) by_sat(job);
  if (route_ != Route::race) return "";
  if (job.goal.certify) {  // Only the SAT route has proofs.
    by_sat(job);
    return "sat";
  }
  const Winner winner = race(job, std::cref(natively), std::cref(by_sat));
  return winner == Winner::favourite ? "native" : "sat";
}

std::vector<std::string> engine_names() {
  std::vector<std::string> names{"auto"};
  for (const Kind& kind : catalogue())
    for (const NativeEngine& engine : kind.native_engines)
      if (std::find(names.begin(), names.end(), engine.name) == names.end())
        names.emplace_back(engine.name);
  names.emplace_back("sat");
  for (const auto& solver : sat::named_solvers()) names.push_back(solver.words[0]);
  return names;
}

std::optional<std::string> fault_of(const Puzzle& puzzle, const Solution& solution) {
  const auto rule = puzzle.broken_rule(solution);
  return rule ? std::optional("the engine's solution is wrong: " + *rule) : std::nullopt;
}

std::function<void(const Solution&)> checker_of(const Puzzle& puzzle) {
  return [&puzzle](const Solution& solution) {
    if (const auto fault = fault_of(puzzle, solution)) throw WrongAnswer(*fault);
  };
}

}  // namespace puzzlesat::solve
