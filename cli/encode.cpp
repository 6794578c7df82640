#include "cli/shared_options.hpp"
#include "solve/catalogue.hpp"
#include "solve/export.hpp"

namespace puzzlesat::cli {
namespace {

ExitCode encode(const Arguments& arguments) {
  const Settings& settings = arguments.settings;
  const std::optional<int> horizon = settings.integer("horizon", 0, 1'000'000'000);
  const Instance instance = read_chosen_puzzle(arguments.operands[0], settings);
  Output output(output_path(settings));
  const auto [formula, origin] =
      compare::encode_instance(instance, settings.text("encoding"), horizon, limits_of(settings));
  encoder::write_exported_cnf(output, formula, origin);
  output.finish();
  return ExitCode::success;
}

std::string encoding_names() {
  std::vector<std::string> kinds;
  for (const compare::Kind& kind : compare::catalogue()) {
    std::vector<std::string> names;
    for (const auto* encoding : kind.encodings) names.emplace_back(encoding->name);
    kinds.push_back(fmt::format("for {}: {}", kind.name, join(names, ", ")));
  }
  return join(kinds, "; ") + ". The first of each is the default";
}

}  // namespace

Command encode_command() {
  return {"encode",
          "INPUT",
          1,
          1,
          "Write a puzzle as a DIMACS formula",
          "By default the formula is satisfiable exactly when the puzzle is solvable. Its comments "
          "carry the puzzle and the meaning of its variables, so 'check' needs nothing else but "
          "the solver's output.",
          {index_option(),
           {"encoding", "E", encoding_names()},
           {"horizon", "K", "allow at most K tips or plank moves; planks need this"},
           memory_option(),
           format_option(),
           output_option()},
          {"puzzlesat encode instances/futoshiki/hard.txt --index 2 -o puzzle.cnf",
           "puzzlesat encode instances/planks/short.txt --index 1 --horizon 8"},
          encode};
}

}  // namespace puzzlesat::cli
