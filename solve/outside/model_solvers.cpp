#include "solve/outside/model_solvers.hpp"

#include <set>

#include "encoder/languages/languages.hpp"
#include "puzzles/grid/grid.hpp"
#include "solve/formula/formula_kind.hpp"
#include "solve/outside/model_answers.hpp"
#include "system/output.hpp"
#include "system/process.hpp"
#include "system/scratch.hpp"

namespace puzzlesat::solve {

std::optional<ModelSolver> ModelSolver::named(const std::string& engine,
                                              std::vector<std::string> arguments,
                                              std::string folder) {
  ModelSolver solver;
  const auto choose = [&](std::string language, std::vector<std::string> words) {
    solver.language_ = std::move(language);
    solver.words_ = std::move(words);
  };
  if (engine == "minizinc" || engine.starts_with("minizinc:")) {
    const std::string back_end =
        engine == "minizinc" ? "gecode" : engine.substr(engine.find(':') + 1);
    if (back_end.empty()) fail("minizinc: needs a solver, as in minizinc:gecode");
    choose("minizinc", {"minizinc", "--solver", back_end, "--statistics"});
  }
  if (engine == "z3") choose("smtlib", {"z3", "-st"});
  if (engine == "cvc5") choose("smtlib", {"cvc5"});
  if (engine == "clingo") choose("asp", {"clingo", "--stats", "--warn=none"});
  if (engine == "clasp:opb") choose("opb", {"clasp", "--stats", "--quiet=0"});
  solver.arguments_ = std::move(arguments);
  solver.folder_ = std::move(folder);
  return solver.words_.empty() ? std::nullopt : std::optional(std::move(solver));
}

std::vector<std::string> ModelSolver::options_for(const Goal& goal) const {
  std::vector<std::string> options;
  const bool wants_all = goal.count > INT_MAX;
  const std::string count = std::to_string(goal.count);
  if (language_ == "minizinc" && goal.count > 1)
    options = wants_all ? std::vector<std::string>{"-a"} : std::vector<std::string>{"-n", count};
  if (language_ == "asp" || language_ == "opb") options = {"--models=" + (wants_all ? "0" : count)};
  if (!goal.seed) return options;

  const std::string seed = std::to_string(*goal.seed);
  if (language_ == "minizinc")
    options.insert(options.end(), {"--random-seed", seed});
  else if (words_[0] == "z3")
    options.insert(options.end(), {"smt.random_seed=" + seed, "sat.random_seed=" + seed});
  else if (words_[0] == "cvc5")
    options.insert(options.end(), {"--seed=" + seed, "--sat-random-seed=" + seed});
  else  // Without some random choices, clasp ignores its seed.
    options.insert(options.end(), {"--seed=" + seed, "--rand-freq=0.02"});
  return options;
}

bool ModelSolver::run(const std::string& model, const Puzzle& puzzle, Job& job) const {
  const ScratchFolder scratch;
  const std::string path = scratch.file(
      "model" +
      std::string(
          std::ranges::find(encoder::languages, language_, &encoder::Language::name)->ending));
  Output file(path, Output::Scratch());
  file.write(model);
  file.finish();

  std::set<Solution> seen;
  ModelAnswers answers(language_, puzzle, [&](Solution solution) {
    const bool is_new = seen.insert(solution).second;
    if (!is_new) throw WrongAnswer("the solver gives a solution twice");
    if (job.count < job.goal.count) job.found(std::move(solution));
  });
  Launch launch{.arguments = words_,
                .folder = folder_,
                .on_output = [&](std::string_view piece) { answers.add(piece); },
                .is_timed = true};
  for (const std::vector<std::string>& more : {options_for(job.goal), arguments_, {path}})
    launch.arguments.insert(launch.arguments.end(), more.begin(), more.end());
  const Exit exit = [&] {
    const PhaseTimer timer(job.stats.solve_seconds);
    return run_program(launch, job.budget);
  }();
  require_no_signal(exit, "the solver");
  answers.finish(job.stats);
  if (answers.is_exhausted() || job.count == job.goal.count ||
      (language_ == "smtlib" && !seen.empty()))
    return answers.is_exhausted();
  if (exit.succeeded() || !seen.empty()) throw Undecided(Obstacle::gave_up, "the solver gave up");
  throw Undecided(Obstacle::crashed, "the solver gave no verdict and " +
                                         replaced(exit.description(), path, "the model"));
}

void ModelSolver::solve(const Puzzle& puzzle, Job& job) const {
  StringSink model;
  {
    const PhaseTimer timer(job.stats.encode_seconds);
    kind_of(puzzle).languages.find(language_)->second(puzzle, model);
  }
  // SMT solvers cannot list their models, so each is ruled out in turn.
  std::set<Solution> ruled_out;
  const auto check = job.on_solution;
  if (language_ == "smtlib")
    job.on_solution = [&](const Solution& solution) {
      if (check) check(solution);
      const bool is_new = ruled_out.insert(solution).second;
      if (!is_new) throw WrongAnswer("the solver gives a solution that was ruled out");
      model.text.insert(model.text.rfind("(check-sat)"),
                        encoder::smtlib_without(as<grid::Grid>(puzzle), solution));
    };
  for (bool is_exhausted = false; !is_exhausted && job.count < job.goal.count;)
    is_exhausted = run(model.text, puzzle, job);
  job.on_solution = check;
}

}  // namespace puzzlesat::solve
