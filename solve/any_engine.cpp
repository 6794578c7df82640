#include "solve/any_engine.hpp"

#include "solve/claims.hpp"
#include "solve/outside/program_files.hpp"
#include "solve/solver_choice.hpp"
#include "system/command_line.hpp"
#include "system/memory.hpp"

namespace puzzlesat::solve {

std::string AnyEngine::version() const {
  if (!is_external_) return "";
  const std::vector<std::vector<std::string>> commands = engine_->commands();
  const std::string& program = commands[0][0];
  // A submission, which comes last, must not be run outside its sandbox to ask it.
  if (spec_.is_sandboxed && commands.size() == 1)
    return "file hash " + hash_of_files({find_program(program, spec_.folder).value()});
  return program_version(program, spec_.folder);
}

std::vector<std::string> AnyEngine::files() const {
  std::vector<std::string> all;
  for (std::vector<std::string> words : engine_->commands()) {
    words.insert(words.end(), spec_.arguments.begin(), spec_.arguments.end());
    for (std::string& file : files_of_command(words, spec_.folder, spec_.submission))
      all.push_back(std::move(file));
  }
  return all;
}

Outcome AnyEngine::solve(const Puzzle& puzzle, Goal goal, Limits limits) const {
  puzzle.require_unchanged();
  Job job(goal, limits);
  job.on_solution = checker_of(puzzle);
  Outcome outcome = run(puzzle, job);
  const auto claim = is_external_ ? unproved_claim(puzzle, outcome) : std::nullopt;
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

Outcome AnyEngine::run(const Puzzle& puzzle, Job& job) const {
  job.goal.seed = spec_.seed;
  Outcome outcome = engine_->run(puzzle, job);
  // The limit is on the whole process, so the next puzzle must not find this one's memory there.
  if (outcome.status == Status::unknown) release_free_memory();
  return outcome;
}

}  // namespace puzzlesat::solve
