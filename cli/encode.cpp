#include "base/escape.hpp"
#include "base/file_names.hpp"
#include "base/table.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "compare/study/study.hpp"
#include "solve/export.hpp"

namespace puzzlesat::cli {
namespace {

solve::Export encode_as_asked(const Instance& instance, const Settings& settings) {
  const std::optional<int> horizon = settings.integer("horizon", 0, 1'000'000'000);
  solve::Export result =
      solve::encode_instance(instance, settings.text("encoding"), horizon, limits_of(settings));
  if (const auto warning = result.warning()) note("warning: " + *warning);
  return result;
}

// `ending` is that of a compressed file, or empty.
void write_formula(const std::string& path, const std::string& ending,
                   const solve::Export& exported) {
  const auto output =
      ending.empty()
          ? std::make_unique<Output>(path)
          : std::make_unique<Output>(path, ending == "gz" ? Compression::gzip : Compression::xz);
  encoder::write_exported_cnf(*output, exported.formula, exported.origin);
  output->finish();
}

std::string compression_of(const Settings& settings) {
  std::string ending = settings.text("compress").value_or("");
  if (settings.has("compress") && ending != "gz" && ending != "xz")
    fail("--compress is gz or xz, not {}", excerpt(ending));
  return ending;
}

std::vector<compare::StudyInstance> family_of(const Arguments& arguments, ExitCode& exit) {
  std::vector<compare::StudyInstance> family;
  for (const std::string& input : arguments.operands) {
    if (input.ends_with(".toml"))
      for (auto& member : compare::Study(input).instances(note))
        family.push_back(std::move(member));
    else
      for (Instance& instance : read_instances({input}, arguments.settings, exit))
        family.push_back({std::move(instance)});
  }
  return family;
}

ExitCode encode_family(const Arguments& arguments) {
  const Settings& settings = arguments.settings;
  if (settings.has("output") || settings.has("index"))
    fail("--out takes every puzzle, and does not go with -o or --index");
  const std::string folder = settings.required("out");
  const std::string ending = compression_of(settings);
  if (settings.has("encoding")) engine_spec("sat", settings);
  ExitCode exit = ExitCode::success;
  Table manifest{{"file", "instance", "variables", "clauses", "puzzle", "size", "encoding",
                  "decided_by_presolve", "generator"}};
  FileNames names;
  for (const auto& [instance, family, parameters] : family_of(arguments, exit)) {
    std::optional<solve::Export> exported;
    try {
      exported = encode_as_asked(instance, settings);
    } catch (const Error& error) {
      complain(instance.name + ": " + error.what());
      exit = ExitCode::bad_input;
      continue;
    }
    const std::string file =
        names.for_puzzle(instance.name) + (ending.empty() ? ".cnf" : ".cnf." + ending);
    make_folder(folder);
    write_formula(fmt::format("{}/{}", folder, file), ending, *exported);
    std::vector<std::string> options;
    for (const auto& [option, value] : parameters)
      options.push_back(fmt::format("{}={}", option, value));
    manifest.rows.push_back({file, instance.name, count_cell(exported->formula.variable_count()),
                             count_cell(exported->formula.clause_count()),
                             std::string(instance.puzzle->kind()),
                             count_cell(instance.puzzle->size()), exported->origin.switches,
                             exported->warning() ? "true" : "false", join(options, " ")});
  }
  if (!manifest.rows.empty()) write_file(folder + "/manifest.csv", manifest.to_csv());
  return exit;
}

ExitCode encode(const Arguments& arguments) {
  const Settings& settings = arguments.settings;
  if (settings.has("out")) return encode_family(arguments);
  if (arguments.operands.size() > 1 || arguments.operands[0].ends_with(".toml"))
    fail("a DIMACS file holds one formula, so several puzzles need --out DIR");
  const std::string ending = compression_of(settings);
  write_formula(output_path(settings), ending,
                encode_as_asked(read_chosen_puzzle(arguments.operands[0], settings), settings));
  return ExitCode::success;
}

std::string encoding_names() {
  std::vector<std::string> kinds;
  for (const solve::Kind& kind : solve::catalogue()) {
    std::vector<std::string> names;
    for (const solve::AnyEncoding& encoding : kind.encodings) names.emplace_back(encoding.name);
    kinds.push_back(fmt::format("for {}: {}", kind.name, join(names, ", ")));
  }
  return join(kinds, "; ") +
         ". The first of each is the default. Switches follow the name, as in "
         "order+amo=sequential+presolve=off";
}

}  // namespace

Command encode_command() {
  return {
      "encode",
      "INPUT...",
      1,
      SIZE_MAX,
      "Write puzzles as DIMACS formulas",
      "By default the formula is satisfiable if and only if the puzzle is solvable. Its comments "
      "carry the puzzle and the meaning "
      "of its variables, so 'check' needs only the solver's output besides. With --out, an INPUT "
      "may also be a study.",
      {index_option(),
       {"encoding", "E", encoding_names()},
       {"horizon", "K", "allow at most K tips or plank moves; planks need this"},
       {"out", "DIR", "write a CNF for each puzzle to DIR, and list them in manifest.csv"},
       {"compress", "gz|xz", "compress each CNF"},
       memory_option(),
       format_option(),
       output_option()},
      {"puzzlesat encode instances/futoshiki/hard.txt --index 2 -o puzzle.cnf",
       "puzzlesat encode instances/planks/short.txt --index 1 --horizon 8",
       "puzzlesat encode instances/futoshiki --encoding order+presolve=off --out family --compress "
       "xz"},
      encode,
      nullptr,
      "Switches",
      {{"amo",
        "how to say \"at most one\": auto, pairwise, sequential, commander, product or binary"},
       {"presolve", "on leaves out the values and falls that the clues exclude; off keeps them"},
       {"implied", "on adds redundant clauses; off does not"},
       {"numbering", "plain, or tuned to start the solver on the most constrained cells"}}};
}

}  // namespace puzzlesat::cli
