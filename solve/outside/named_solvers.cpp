#include <filesystem>

#include "base/escape.hpp"
#include "base/fingerprint.hpp"
#include "base/strings.hpp"
#include "solve/outside/model_solvers.hpp"
#include "solve/solver_choice.hpp"
#include "system/file.hpp"
#include "system/process.hpp"

namespace puzzlesat::solve {
namespace {

// The first line with a digit in it, as some solvers start with a frame or a blank comment.
std::string reported_version(const std::string& program, const std::string& option) {
  std::string printed;
  Budget budget({.seconds = 2});
  try {
    run_program({.arguments = {program, option},
                 .on_output = [&](std::string_view piece) { printed += piece.substr(0, 1000); }},
                budget);
  } catch (const Undecided&) {
    return "";
  }
  for (const std::string& line : split(printed, '\n'))
    if (std::any_of(line.begin(), line.end(), is_digit))
      return printable(trim(line.starts_with("c ") ? line.substr(2, 100) : line.substr(0, 100)));
  return "";
}

}  // namespace

// Each is asked for its statistics. MiniSat has no option that prints its version.
const std::vector<SolverCommand>& named_solvers() {
  static const std::vector<SolverCommand> solvers{
      {.words = {"cadical", "-v", "--report=0", "{}"},
       .seed_words = {"--seed={seed}"},
       .version_option = "--version",
       .proof_words = {"{proof}"}},
      {.words = {"kissat", "{}"},
       .seed_words = {"--seed={seed}"},
       .version_option = "--version",
       .proof_words = {"{proof}"}},
      {.words = {"minisat", "-verb=1", "{}"},
       .seed_words = {"-rnd-seed={seed}"},
       .least_seed = 1,
       .has_result_file = true},
      {.words = {"glucose", "-model", "{}"},
       .seed_words = {"-rnd-seed={seed}"},
       .least_seed = 1,
       .version_option = "--help"},
      {.words = {"picosat", "-v", "{}"},
       .seed_words = {"-s", "{seed}"},
       .version_option = "--version",
       .proof_words = {"-R", "{proof}"}},
      {.words = {"cryptominisat5", "{}"},
       .seed_words = {"--random", "{seed}"},
       .version_option = "--version"},
      {.words = {"clasp", "--stats", "{}"},
       .seed_words = {"--seed={seed}"},
       .version_option = "--version"},
  };
  return solvers;
}

std::string program_version(const std::string& program, const std::string& folder) {
  const auto file = find_program(program, folder);
  if (!file) return "not installed";
  std::string version;
  for (const SolverCommand& solver : named_solvers())
    if (solver.words[0] == std::filesystem::path(program).filename() &&
        !solver.version_option.empty())
      version = reported_version(*file, solver.version_option);
  if (std::ranges::count(ModelSolver::programs(), program) > 0)
    version = reported_version(*file, "--version");
  const std::string hash = "file hash " + Fingerprint().add(read_file(*file)).hex();
  return version.empty() ? hash : fmt::format("{} ({})", version, hash);
}

}  // namespace puzzlesat::solve
