#include "solve/outside/own_command.hpp"

#include "system/output.hpp"
#include "system/process.hpp"
#include "system/sandbox.hpp"
#include "system/scratch.hpp"

namespace puzzlesat::solve {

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
  for (const std::string& word : words) {
    if (word.find("{}") != std::string::npos || word.find("{text}") != std::string::npos)
      launch.input = "/dev/null";
    const std::string with_seed = replaced(word, "{seed}", std::to_string(seed));
    launch.arguments.push_back(
        replaced(replaced(with_seed, "{}", path), "{text}", without_newline));
  }
  const Exit exit = run_program(sandbox.empty() ? launch : sandboxed(launch, sandbox), budget);
  require_no_signal(exit, "the program");
  return exit.succeeded() ? "" : "the program " + replaced(exit.description(), path, "puzzle.txt");
}

}  // namespace puzzlesat::solve
