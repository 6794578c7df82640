#include "cli/witness.hpp"

#include <filesystem>

#include "cli/shared_options.hpp"

namespace puzzlesat::cli {

Option witness_option(const std::string& help) {
  return {.name = "witness",
          .value = "FILE",
          .help = "also write a solution; " + help,
          .file = Option::File::output};
}

void require_witness_apart(const Settings& settings) {
  const auto path = settings.text("witness");
  const auto place_of = [](const std::string& name) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(name));
  };
  if (path && *path != "/dev/null" && place_of(*path) == place_of(output_path(settings)))
    fail("--witness and -o name the same place, and each needs its own");
}

std::string witness_text(const Puzzle& puzzle, const Solution& solution, std::string_view name) {
  if (const auto fault = puzzle.broken_rule(solution))
    throw WrongAnswer("the witness is no solution: " + *fault);
  std::string text;
  puzzle.append_text(text, solution, {.name = name});
  return text;
}

}  // namespace puzzlesat::cli
