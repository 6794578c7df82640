#include "solve/engine.hpp"

#include <mutex>

#include "solve/answer_check.hpp"
#include "solve/certificate.hpp"
#include "solve/outside/program_files.hpp"
#include "system/command_line.hpp"
#include "system/machine.hpp"
#include "system/memory.hpp"
#include "system/threads.hpp"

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
  outcome.optimal = length == 0 || (length && job.claims_fewest);
  outcome.is_exact = job.count < job.goal.count;
  const bool needs_proof = outcome.is_exact || length > 0;
  outcome.certified = job.goal.certify && (!needs_proof || job.proof_checked);
  outcome.has_proof = job.proof_checked;
}

void solve_natively(const Kind& kind, std::string_view engine, const Puzzle& puzzle, Job& job) {
  job.stats.nodes.start();
  job.stats.backtracks.start();
  kind.find_native_engine(engine)->solve(puzzle, job);
}

}  // namespace

Engine::Engine(EngineSpec spec)
    : spec_(std::move(spec)), solver_{{spec_.arguments, spec_.seed}, {}, spec_.folder} {
  // CaDiCaL reads these variables as options, which would skew a comparison unseen.
  static std::once_flag once;
  std::call_once(once, remove_from_environment, "CADICAL_");
  if (spec_.is_sandboxed && !name().starts_with(Program::prefix))
    fail("only a program: engine can run in a sandbox");
  if (name().starts_with(Program::prefix)) {
    route_ = Route::program;
    program_.emplace(name(), spec_.arguments, spec_.folder,
                     spec_.is_sandboxed ? spec_.submission : "");
  } else if (any_kind(
                 [&](const Kind& kind) { return kind.find_native_engine(name()) != nullptr; })) {
    route_ = Route::native;
    if (!spec_.arguments.empty()) fail("the engine {} takes no arguments", name());
  } else {
    const std::string own_encoding = choose_solver();
    choose_encodings(own_encoding.empty() ? spec_.encoding : own_encoding);
  }
  if (!is_external()) return;
  const std::string& program = command_words()[0];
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
  for (const SolverCommand& named : named_solvers())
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
  return is_external() ? program_version(command_words()[0], spec_.folder) : "";
}

std::vector<std::string> Engine::files() const {
  if (!is_external()) return {};
  std::vector<std::string> words = command_words();
  words.insert(words.end(), spec_.arguments.begin(), spec_.arguments.end());
  return files_of_command(words, spec_.folder, spec_.submission);
}

Outcome Engine::solve(const Puzzle& puzzle, Goal goal, Limits limits,
                      const std::string& keep_as) const {
  Job job(goal, limits);
  job.on_solution = checker_of(puzzle);
  Outcome outcome = run(puzzle, job, keep_as);
  if (!is_program() || (outcome.status != Status::unsolvable && !outcome.optimal)) return outcome;
  Limits left = job.budget.remaining();
  left.seconds = std::min(left.seconds, default_claim_seconds);
  if (const auto fault = false_claim(puzzle, outcome.count > 0 ? &outcome.solution : nullptr,
                                     outcome.optimal, left))
    return {.status = Status::wrong, .reason = *fault, .seconds = outcome.seconds};
  return outcome;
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
  } catch (const std::bad_alloc& refusal) {
    outcome.obstacle = Obstacle::memout;
    outcome.reason = memory_reason(refusal);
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
  if (outcome.status == Status::unknown) release_free_memory();
  return outcome;
}

encoder::SatRoute Engine::sat_route(const encoder::Switches& switches,
                                    const std::string& keep_as) const {
  encoder::SatRoute route{switches};
  route.make_solver = [this] {
    auto solver = solver_.command ? external_solver(solver_) : sat::linked_cadical(solver_);
    return solver_.seed ? sat::shuffled(std::move(solver), *solver_.seed) : std::move(solver);
  };
  if (solver_.writes_drat())
    route.refute_with_proof = [this, &keep_as](const sat::Formula& formula, std::string_view claim,
                                               Effort& effort) {
      return refute_with_proof(formula, solver_, effort, keep_as, claim);
    };
  return route;
}

// For `auto` it returns the engine that answered.
std::string_view Engine::dispatch(const Kind& kind, const Puzzle& puzzle, Job& job,
                                  const std::string& keep_as) const {
  const auto by_sat = [&](Job& own) {
    const auto& [encoding, switches] = encodings_.at(&kind);
    encoding->solve(puzzle, sat_route(switches, keep_as), own);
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
  constexpr double head_start_seconds = 0.004;  // A few times what the SAT route needs to set out.
  Job rival(job.goal, job.budget.remaining());
  rival.on_solution = job.on_solution;
  const auto racer = [](const auto& route, Job& own) {
    const auto run = [&route, &own](std::int64_t /*work*/) {
      route(own);
      return Progress::answered;
    };
    return Racer{{run}, &own.budget};
  };
  const std::array racers{racer(natively, job), racer(by_sat, rival)};
  if (run_on_threads(racers, head_start_seconds) == 0) return "native";
  job.count = rival.count;
  job.first = std::move(rival.first);
  job.listed = std::move(rival.listed);
  job.stats = rival.stats;
  return "sat";
}

std::optional<std::string> on_linked_solver(const std::string& name) {
  if (name.starts_with(command_prefix)) return "sat";
  const std::string solver = name.substr(0, name.find(':'));
  const bool is_named = std::ranges::any_of(
      named_solvers(), [&](const SolverCommand& own) { return own.words[0] == solver; });
  if (!is_named && solver != "sat" && solver != "auto") return std::nullopt;
  return "sat" + name.substr(solver.size());
}

std::vector<std::string> engine_names() {
  std::vector<std::string> names{"auto"};
  for (const Kind& kind : catalogue())
    for (const NativeEngine& engine : kind.native_engines)
      if (std::find(names.begin(), names.end(), engine.name) == names.end())
        names.emplace_back(engine.name);
  names.emplace_back("sat");
  for (const auto& solver : named_solvers()) names.push_back(solver.words[0]);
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
