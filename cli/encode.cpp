#include <filesystem>

#include "base/escape.hpp"
#include "base/file_names.hpp"
#include "base/table.hpp"
#include "cli/shared_options.hpp"
#include "cli/study_puzzles.hpp"
#include "cli/terminal.hpp"
#include "compare/study/study.hpp"
#include "solve/export.hpp"
#include "system/file.hpp"
#include "system/input.hpp"

namespace puzzlesat::cli {
namespace {

constexpr std::string_view manifest_start = "file,instance,variables,clauses,puzzle,";

solve::Export encode_as_asked(const Instance& instance, const std::optional<std::string>& encoding,
                              const Settings& settings) {
  const std::optional<int> horizon = settings.integer("horizon", 0, 1'000'000'000);
  solve::Export result = solve::encode_instance(instance, encoding, horizon, limits_of(settings));
  if (const auto warning = result.warning()) note("warning: " + *warning);
  return result;
}

// `ending` is that of a compressed file, or empty.
void write_formula(const std::string& path, const std::string& ending,
                   const solve::Export& exported) {
  const std::optional<Compression> asked = compression_named('.' + ending);
  const std::optional<Compression> named = compression_named(path);
  if (asked && named && asked != named)
    fail("--compress {} does not go with the name {}", ending, path);
  Output output(path, asked ? asked : named);
  encoder::write_exported_cnf(output, exported.formula, exported.origin);
  output.finish();
}

std::string compression_of(const Settings& settings) {
  std::string ending = settings.text("compress").value_or("");
  if (settings.has("compress") && ending != "gz" && ending != "xz")
    fail("--compress is gz or xz, not {}", excerpt(ending));
  return ending;
}

// One formula to write.
struct Member : compare::StudyInstance {
  std::optional<std::string> encoding;
  std::string stem;  // Of its file.
};

// Each puzzle in each encoding that the study's engines use on it.
void add_study(std::vector<Member>& family, const compare::Study& study, const Settings& settings) {
  const std::vector<compare::Entrant> engines =
      settings.has("encoding") ? std::vector<compare::Entrant>() : study.sat_engines();
  for (const compare::StudyInstance& puzzle :
       puzzles_of(study, std::max<std::size_t>(engines.size(), 1))) {
    const std::string kind(puzzle.instance.puzzle->kind());
    std::map<std::string, std::string> encodings;  // As the study names each.
    for (const compare::Entrant& engine : engines)
      if (engine.encodings.contains(kind))
        encodings.emplace(engine.encodings.at(kind), engine.spec.encoding.empty()
                                                         ? engine.encodings.at(kind)
                                                         : engine.spec.encoding);
    const std::string& name = puzzle.instance.name;
    if (encodings.empty()) family.push_back({puzzle, settings.text("encoding"), name});
    for (const auto& [encoding, short_name] : encodings)
      family.push_back({puzzle, encoding,
                        encodings.size() > 1
                            ? name + '.' + replaced(replaced(short_name, "+", "."), "=", "-")
                            : name});
  }
}

std::vector<Member> family_of(const Arguments& arguments, ExitCode& exit) {
  std::vector<Member> family;
  for (const std::string& input : arguments.operands) {
    if (input.ends_with(".toml")) {
      add_study(family, compare::Study(input), arguments.settings);
      continue;
    }
    for (const Instance& instance : read_instances({input}, arguments.settings, exit))
      family.push_back({{instance}, arguments.settings.text("encoding"), instance.name});
  }
  return family;
}

// Throws Error unless the file is missing, or starts as ours do.
void require_ours(const std::string& path, std::string_view start) {
  if (!std::filesystem::exists(path)) return;
  std::string bytes;
  open_bytes(path, any_size)(bytes);
  if (!bytes.starts_with(start))
    fail("{} was not written by 'encode', and would be lost. Choose another folder with --out",
         path);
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
  const std::vector<Member> family = family_of(arguments, exit);
  FileNames names;
  std::vector<std::string> files;
  require_ours(folder + "/manifest.csv", manifest_start);
  for (const Member& member : family) {
    files.push_back(names.for_puzzle(member.stem) + (ending.empty() ? ".cnf" : ".cnf." + ending));
    require_ours(folder + '/' + files.back(), "c puzzlesat format ");
  }
  for (std::size_t index = 0; index < family.size(); ++index) {
    const Instance& instance = family[index].instance;
    const std::string& file = files[index];
    std::optional<solve::Export> exported;
    try {
      exported = encode_as_asked(instance, family[index].encoding, settings);
    } catch (const Error& error) {
      complain(instance.name + ": " + error.what());
      exit = ExitCode::bad_input;
      continue;
    }

    make_folder(folder);
    write_formula(fmt::format("{}/{}", folder, file), ending, *exported);
    std::vector<std::string> options;
    for (const auto& [option, value] : family[index].parameters)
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
                encode_as_asked(read_chosen_puzzle(arguments.operands[0], settings),
                                settings.text("encoding"), settings));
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
      "may also be a study, whose puzzles are written in each of its encodings.",
      {index_option(),
       {"encoding", "E", encoding_names()},
       {"horizon", "K", "allow at most K tips or plank moves; planks need this"},
       {"out", "DIR", "write a CNF for each puzzle to DIR, and list them in manifest.csv"},
       {"compress", "gz|xz", "compress each CNF"},
       memory_option(),
       format_option(),
       kind_option(),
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
