#include "solve/outside/own_command.hpp"

#include <map>

#include "system/output.hpp"
#include "system/process.hpp"
#include "system/sandbox.hpp"
#include "system/scratch.hpp"

namespace puzzlesat::solve {
namespace {

// It makes one pass, so that what it puts in is never taken for a placeholder.
std::string filled_in(std::string_view text,
                      const std::map<std::string_view, std::string_view>& values) {
  std::string result;
  while (!text.empty()) {
    const auto found = std::ranges::find_if(
        values, [&](const auto& value) { return text.starts_with(value.first); });
    result += found != values.end() ? found->second : text.substr(0, 1);
    text.remove_prefix(found != values.end() ? found->first.size() : 1);
  }
  return result;
}

}  // namespace

std::string without_placeholders(std::string_view text) {
  return filled_in(text, {{"{}", "{brace}}"},
                          {"{text}", "{brace}text}"},
                          {"{seed}", "{brace}seed}"},
                          {"{brace}", "{brace}brace}"}});
}

OwnCommand::OwnCommand(std::vector<std::string> pattern, std::string place, std::string submission)
    : words(pattern),
      folder(std::move(place)),
      sandbox(std::move(submission)),
      pattern_(std::move(pattern)) {
  for (std::string& word : words) word = filled_in(word, {{"{brace}", "{"}});
  // The sandbox is prepared now, so that trying the interpreter is no part of a run's time.
  if (!sandbox.empty() && !words.empty())
    prepared_ = std::make_shared<const Sandbox>(words, folder, sandbox);
}

std::string OwnCommand::run(const std::string& puzzle_text, std::uint64_t seed, Sink& output,
                            std::int64_t most_bytes, Budget& budget) const {
  const ScratchFolder scratch;
  const std::string path = scratch.file("puzzle.txt");
  Output file(path, Output::Scratch());
  file.write(puzzle_text);
  file.finish();

  Launch launch{.input = path, .folder = folder, .is_timed = true};
  launch.on_output = [&](std::string_view piece) {
    most_bytes -= std::ssize(piece);
    if (most_bytes < 0)
      throw Undecided(Obstacle::malformed, "the program printed far more than an answer takes");
    output.write(piece);
  };
  const std::string_view without_newline =
      std::string_view(puzzle_text).substr(0, puzzle_text.size() - 1);
  const std::string seed_text = std::to_string(seed);
  for (const std::string& word : pattern_) {
    if (word.find("{}") != std::string::npos || word.find("{text}") != std::string::npos)
      launch.input = "/dev/null";
    launch.arguments.push_back(filled_in(
        word,
        {{"{}", path}, {"{text}", without_newline}, {"{seed}", seed_text}, {"{brace}", "{"}}));
  }
  Exit exit = run_program(prepared_ ? prepared_->around(launch) : launch, budget);
  exit.signal = exit.signal_behind_it();
  require_no_signal(exit, "the program");
  return exit.succeeded() ? "" : "the program " + replaced(exit.description(), path, "puzzle.txt");
}

}  // namespace puzzlesat::solve
