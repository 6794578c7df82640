#include "solve/outside/program_engine.hpp"

#include "puzzles/answer.hpp"
#include "puzzles/json_format.hpp"
#include "solve/catalogue.hpp"
#include "system/decoding.hpp"
#include "system/output.hpp"
#include "system/process.hpp"
#include "system/sandbox.hpp"
#include "system/scratch.hpp"

namespace puzzlesat::solve {
namespace {

constexpr std::size_t most_output_bytes = 64 << 20;

Answer answer_in(const std::string& printed, const Puzzle& puzzle) {
  try {
    const std::unique_ptr<Text> text = text_of("its output", printed);
    Lines lines(*text);
    Answer answer = read_answer(puzzle, lines);
    while (const auto line =
               answer.status == Answer::Status::unsolvable ? lines.next_content() : std::nullopt)
      if (says_it_gave_up(*line)) answer.status = Answer::Status::unknown;
    return answer;
  } catch (const Error& error) {
    throw Undecided(Obstacle::malformed,
                    fmt::format("the program's answer is malformed: {}", error.what()));
  }
}

}  // namespace

Program::Program(std::string_view name, const std::vector<std::string>& arguments,
                 std::string folder, std::string sandbox)
    : folder_(std::move(folder)), sandbox_(std::move(sandbox)) {
  name.remove_prefix(prefix.size());
  const std::size_t colon = name.find(':');
  if (colon != std::string_view::npos) words_ = split_command(name.substr(colon + 1));
  if (words_.empty())
    fail("program: needs a format and a command, as in 'program:line:python3 solver.py {{}}'");
  format_ = &format_named(name.substr(0, colon));
  words_.insert(words_.end(), arguments.begin(), arguments.end());
}

bool Program::reads(std::string_view kind) const {
  return format_named(format_->name, kind).holds(kind);
}

Program::Printed Program::run(const std::string& puzzle_text, Job& job) const {
  const ScratchFolder scratch;
  const std::string path = scratch.file("puzzle.txt");
  Output file(path, Output::Scratch());
  file.write(puzzle_text);
  file.finish();

  std::string printed;
  Launch launch{.input = path, .folder = folder_, .is_timed = true};
  launch.on_output = [&](std::string_view piece) {
    printed += piece;
    if (printed.size() > most_output_bytes)
      throw Undecided(Obstacle::malformed, "the program printed far more than an answer takes");
  };
  const std::string_view without_newline =
      std::string_view(puzzle_text).substr(0, puzzle_text.size() - 1);
  for (const std::string& word : words_) {
    if (word.find("{}") != std::string::npos || word.find("{text}") != std::string::npos)
      launch.input = "/dev/null";
    const std::string with_seed =
        replaced(word, "{seed}", std::to_string(job.goal.seed.value_or(0)));
    launch.arguments.push_back(
        replaced(replaced(with_seed, "{}", path), "{text}", without_newline));
  }
  const PhaseTimer timer(job.stats.solve_seconds);
  const Exit exit =
      run_program(sandbox_.empty() ? launch : sandboxed(launch, sandbox_), job.budget);
  const std::string failure =
      exit.succeeded() ? "" : "the program " + replaced(exit.description(), path, "puzzle.txt");
  if (exit.signal != 0)
    throw Undecided(exit.was_killed_from_outside() ? Obstacle::interrupted : Obstacle::crashed,
                    failure);
  return {printed, failure};
}

void Program::solve(const Puzzle& puzzle, Job& job) const {
  if (job.goal.count > 1) fail("--count does not apply to a program, which gives one answer");
  std::string text;
  try {
    // A program is told its format, so it gets no header to trip over.
    text = format_->starts_with_count ? "1\n" : "";
    if (format_->needs_header)
      puzzle.write(text, *format_);
    else
      write_named(text, puzzle, *format_, "");
  } catch (const Error& error) {
    throw Undecided(Obstacle::gave_up, error.what());
  }
  const auto [printed, failure] = run(text, job);
  Answer answer;
  try {
    answer = answer_in(printed, puzzle);
  } catch (const Undecided&) {
    if (failure.empty()) throw;
  }
  // Some programs exit with a code of their own when there is no solution.
  if (!failure.empty() && answer.status != Answer::Status::unsolvable)
    throw Undecided(Obstacle::crashed, failure);
  if (answer.status == Answer::Status::missing)
    throw Undecided(Obstacle::malformed, "the program printed no answer");
  if (answer.status == Answer::Status::unknown)
    throw Undecided(Obstacle::gave_up, "the program gave up");
  if (answer.solutions.empty()) return;
  if (answer.status == Answer::Status::unsolvable)
    throw WrongAnswer("the program says unsolvable, and yet gives a solution");
  job.claims_fewest = answer.claims_fewest;
  job.found(answer.solutions[0]);
}

}  // namespace puzzlesat::solve
