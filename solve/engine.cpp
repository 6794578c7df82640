#include "solve/engine.hpp"

#include <deque>
#include <mutex>

#include "solve/certificate.hpp"
#include "solve/claims.hpp"
#include "solve/formula/formula_engine.hpp"
#include "solve/grid_proof.hpp"
#include "solve/outside/program_files.hpp"
#include "solve/outside/user_encoder.hpp"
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

void add_search_counts(Stats& total, const Stats& part) {
  for (const auto count : {&Stats::nodes, &Stats::backtracks, &Stats::conflicts, &Stats::decisions})
    if (const auto value = (part.*count).value()) total.*count += *value;
}

}  // namespace

std::string EngineSpec::user_encoding() const {
  const bool may_name_one = !name.starts_with(command_prefix) && contains(name, ':');
  if (name.starts_with(Program::prefix) || !on_linked_solver(name)) return "";
  const std::string own = may_name_one ? name.substr(name.find(':') + 1) : encoding;
  return own.starts_with(user_encoder_prefix) ? own : "";
}

bool EngineSpec::is_external() const {
  const auto is_named = [&](const SolverCommand& solver) {
    return solver.words[0] == name.substr(0, name.find(':'));
  };
  return is_command() || ModelSolver::named(name, {}, ".") ||
         std::ranges::any_of(named_solvers(), is_named);
}

std::string EngineSpec::author() const {
  const std::string encoder = user_encoding();
  if (encoder.empty() || name.ends_with(encoder)) return name;
  return name == "auto" || name == "sat" ? encoder : fmt::format("{} and {}", encoder, name);
}

void require_use_of_encoding(std::span<const EngineSpec> engines) {
  const auto ignores_it = [](const EngineSpec& engine) {
    const bool takes_one = on_linked_solver(engine.name) == "sat";
    return !engine.encoding.empty() && !takes_one;
  };
  if (!engines.empty() && std::ranges::all_of(engines, ignores_it))
    fail("--encoding goes with a SAT engine that names no encoding itself, and not with {}",
         excerpt(engines[0].name));
}

Engine::Engine(EngineSpec spec)
    : spec_(std::move(spec)), solver_{{spec_.arguments, spec_.seed}, {}, spec_.folder} {
  // CaDiCaL reads these variables as options, which would skew a comparison unseen.
  static std::once_flag once;
  std::call_once(once, remove_from_environment, "CADICAL_");
  if (spec_.is_sandboxed && !spec_.is_users_work())
    fail("only a program: engine or encoder can run in a sandbox");
  model_solver_ = ModelSolver::named(name(), spec_.arguments, spec_.folder);
  if (model_solver_) {
    route_ = Route::model;
  } else if (name().starts_with(Program::prefix)) {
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
  const bool is_baseline = route_ == Route::native && name() != "native";
  if (spec_.threads > 1 && (is_baseline || program_ || model_solver_))
    fail("--threads goes with native, auto and the SAT engines, and not with {}", excerpt(name()));
  for (const std::vector<std::string>& words : commands())
    if (!find_program(words[0], spec_.folder))
      fail("the engine {} needs the program {}, which is not installed or not on the PATH",
           excerpt(name()), excerpt(words[0]));
  if (model_solver_) model_solver_->ask_for_flags();
}

std::vector<std::vector<std::string>> Engine::commands() const {
  std::vector<std::vector<std::string>> all;
  if (program_) all.push_back(program_->words());
  if (model_solver_) all.push_back(model_solver_->words());
  if (solver_.command) all.push_back(solver_.command->words);
  if (encoder_) all.push_back(encoder_->words);
  return all;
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
  names_encoding_ = !text.empty();
  if (text.starts_with(user_encoder_prefix)) {
    // In a race with `native`, the encoder that the user asks for would seldom be heard.
    if (route_ == Route::race) spec_.threads = 1;
    route_ = Route::sat;
    encoder_ = encoder_command(text, spec_.folder, spec_.is_sandboxed ? spec_.submission : "");
    for (const Kind& kind : catalogue())
      if (kind.foreign.read)
        encodings_.emplace(
            &kind,
            ChosenEncoding{user_encoding(kind, text, *encoder_, !spec_.submission.empty()), {}});
    return;
  }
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
  if (&kind == &formula_kind()) return uses_sat() && !names_encoding_;
  if (model_solver_) return model_solver_->applies_to(kind);
  return program_ ? program_->reads(kind.name) : encodings_.contains(&kind);
}

std::string Engine::encoding_for(const Kind& kind) const {
  return encodings_.contains(&kind) ? encodings_.at(&kind).full_name() : "";
}

std::string Engine::version() const {
  // A submission named like a known solver must not be run outside its sandbox, to ask it.
  if (spec_.is_sandboxed && !solver_.command)
    return "file hash " + hash_of_files({find_program(commands()[0][0], spec_.folder).value()});
  return is_external() ? program_version(commands()[0][0], spec_.folder) : "";
}

std::vector<std::string> Engine::files() const {
  std::vector<std::string> all;
  for (std::vector<std::string> words : commands()) {
    words.insert(words.end(), spec_.arguments.begin(), spec_.arguments.end());
    for (std::string& file : files_of_command(words, spec_.folder, spec_.submission))
      all.push_back(std::move(file));
  }
  return all;
}

Outcome Engine::solve(const Puzzle& puzzle, Goal goal, Limits limits,
                      const std::string& keep_as) const {
  puzzle.require_unchanged();
  Job job(goal, limits);
  job.on_solution = checker_of(puzzle);
  Outcome outcome = run(puzzle, job, keep_as);
  const auto claim = is_external() ? unproved_claim(puzzle, outcome) : std::nullopt;
  if (!claim) return outcome;
  Limits left = job.budget.remaining();
  left.seconds = std::min(left.seconds, default_claim_seconds);
  const ClaimTest test = test_claim(puzzle, *claim, left);
  if (test.result == ClaimTest::Result::refuted)
    return {.status = Status::wrong, .reason = test.words, .seconds = outcome.seconds};
  if (test.result == ClaimTest::Result::open)
    outcome.unconfirmed = on_the_word_of(spec_.author(), test);
  return outcome;
}

void Engine::require_able(const Kind& kind, const Goal& goal) const {
  if (!applies_to(kind))
    fail("the engine {}{} does not apply to {} puzzles", name(),
         uses_sat() && !spec_.encoding.empty() ? " with the encoding " + spec_.encoding : "",
         kind.name);
  if (goal.count > 1 && !can_count(kind))
    fail("--count does not apply to {} puzzles{}", kind.name,
         kind.counter ? " with this engine; native counts them" : "");
  if (goal.optimal && encoder_ && !kind.is_grid)
    fail(
        "--optimal does not apply to an encoder of your own, whose formula has no bound on the "
        "moves that could be lowered");
  if (goal.heuristics != nullptr &&
      (!kind.is_grid || std::ranges::count(native::ladder, name(), &native::Rung::name) == 0))
    fail(
        "choose and order go with grid puzzles and a textbook engine, such as backtrack, fc or "
        "mac");
}

Outcome Engine::run(const Puzzle& puzzle, Job& job, const std::string& keep_as) const {
  const Kind& kind = kind_of(puzzle);
  require_able(kind, job.goal);
  job.goal.seed = spec_.seed;
  if (solver_.command) job.goal.warm_up = false;  // An outside solver always starts cold.
  std::string_view route;
  const auto search = [&] { route = dispatch(kind, puzzle, job, keep_as); };
  Outcome outcome = attempt(puzzle, job, std::ref(search));  // A reference needs no allocation.
  outcome.route = route;
  if (job.stats.nodes.value() && !program_ && !model_solver_)
    outcome.stats.solve_seconds += outcome.seconds - job.stats.certify_seconds.or_zero();
  // The limit is on the whole process, so the next puzzle must not find this one's memory there.
  if (outcome.status == Status::unknown) release_free_memory();
  return outcome;
}

void Engine::solve_by_sat(const Kind& kind, const Puzzle& puzzle, Job& job,
                          const std::string& keep_as, int racer) const {
  SolverChoice choice = solver_;
  if (racer > 0) choice.seed = (solver_.seed.value_or(0) + racer) % largest_seed;
  if (&kind == &formula_kind())
    return solve_formula(as<FormulaInstance>(puzzle), choice, job, keep_as);
  const auto& [encoding, switches] =
      encodings_.contains(&kind) ? encodings_.at(&kind) : kind.choose({}, kind.solver_encoding);
  encoder::SatRoute route{switches};
  route.make_solver = [&] {
    auto solver = solver_for(choice);
    return choice.seed ? sat::shuffled(std::move(solver), *choice.seed) : std::move(solver);
  };
  if (choice.writes_proof())
    route.refute_with_proof = [&](const sat::Formula& formula, std::string_view claim,
                                  Effort& effort) {
      return refute_with_proof(formula, choice, effort, keep_as, claim);
    };
  encoding.solve(puzzle, route, job);
}

// Where lookahead finds no proof, the SAT route is asked for one.
void Engine::certify_natively(const Kind& kind, const Puzzle& puzzle, Job& job,
                              const std::string& keep_as) const {
  start_native_counts(job);
  solve_with_proof(as<grid::Grid>(puzzle), job, keep_as);
  if (job.proof_checked || job.count == job.goal.count) return;
  const PhaseTimer timer(job.stats.certify_seconds);
  Job second({.count = job.count + 1, .certify = true}, job.budget.remaining());
  second.on_solution = job.on_solution;
  solve_by_sat(kind, puzzle, second, keep_as);
  if (second.count != job.count)
    throw WrongAnswer("the native search and the SAT route disagree on the number of solutions");
  job.proof_checked = second.proof_checked;
}

// Each thread has a job and a seed of its own, and the first to finish has the answer. Returns its
// route.
std::string_view Engine::race(const Kind& kind, const Puzzle& puzzle, Job& job) const {
  const int threads = std::max(spec_.threads, route_ == Route::race ? 2 : 1);
  const int natives = route_ == Route::native ? threads : route_ == Route::race ? threads - 1 : 0;
  const std::function<void(Job&)> team = kind.team && natives > 1 ? kind.team(puzzle) : nullptr;
  std::deque<Job> rivals;
  std::vector<Racer> racers;
  for (int place = 0; place < threads; ++place) {
    Job& own = place == 0 ? job : rivals.emplace_back(job.goal, job.budget.remaining());
    if (place > 0) own.on_solution = job.on_solution;
    if (place > 0 && place < natives) own.goal.seed = job.goal.seed.value_or(0) + place;
    const auto run = [&, place, &own = own](std::int64_t /*work*/) {
      if (place >= natives) {
        solve_by_sat(kind, puzzle, own, "", place - natives);
      } else if (team) {
        start_native_counts(own);
        team(own);
      } else {
        solve_natively(kind, "native", puzzle, own);
      }
      return Progress::answered;
    };
    racers.push_back({{run}, &own.budget});
  }
  constexpr double head_start_seconds = 0.004;  // A few times what the SAT route needs to set out.
  const auto winner = static_cast<int>(run_on_threads(racers, head_start_seconds));
  if (winner > 0) {
    Job& best = rivals[winner - 1];
    job.count = best.count;
    job.first = std::move(best.first);
    job.listed = std::move(best.listed);
    std::swap(job.stats, best.stats);
  }
  if (winner >= natives) return "sat";
  for (int place = 1; place < natives; ++place)
    add_search_counts(job.stats, rivals[place - 1].stats);
  return "native";
}

// For `auto` it returns the engine that answered.
std::string_view Engine::dispatch(const Kind& kind, const Puzzle& puzzle, Job& job,
                                  const std::string& keep_as) const {
  const bool is_auto = route_ == Route::race;
  if (job.goal.count > 1 && kind.counter) {
    solve_natively(kind, "native", puzzle, job);
    return is_auto ? "native" : "";
  }
  // A proof is found on one thread.
  if (job.goal.certify && kind.is_grid && (is_auto || name() == "native")) {
    certify_natively(kind, puzzle, job, keep_as);
    return is_auto ? "native" : "";
  }
  if (route_ == Route::program) {
    program_.value().solve(puzzle, job);
  } else if (route_ == Route::model) {
    model_solver_.value().solve(puzzle, job);
  } else if (uses_sat() && (job.goal.certify || (is_auto && kind.native_engines.empty()) ||
                            (!is_auto && spec_.threads == 1))) {
    solve_by_sat(kind, puzzle, job, keep_as);
    return is_auto ? "sat" : "";
  } else if (!is_auto && spec_.threads == 1) {
    solve_natively(kind, name(), puzzle, job);
  } else {
    const std::string_view winner = race(kind, puzzle, job);
    return is_auto ? winner : "";
  }
  return "";
}

std::optional<std::string> on_linked_solver(const std::string& name) {
  if (name.starts_with(command_prefix)) return "sat";
  if (ModelSolver::named(name, {}, ".")) return std::nullopt;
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
  for (const std::string& name : ModelSolver::names()) names.push_back(name);
  return names;
}

}  // namespace puzzlesat::solve
