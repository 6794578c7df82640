#include <filesystem>

#include "base/escape.hpp"
#include "base/file_names.hpp"
#include "base/table.hpp"
#include "cli/shared_options.hpp"
#include "cli/study_puzzles.hpp"
#include "cli/terminal.hpp"
#include "compare/study/study.hpp"
#include "encoder/languages/languages.hpp"
#include "solve/export.hpp"
#include "system/file.hpp"
#include "system/input.hpp"

namespace puzzlesat::cli {
namespace {

constexpr std::string_view manifest_start = "file,instance,variables,clauses,puzzle,";

bool is_study(std::string_view input) {
  return input.size() > 5 && equals_ignoring_case(input.substr(input.size() - 5), ".toml");
}

// By --to, or else by the ending of the output's name; null for DIMACS.
const encoder::Language* language_of(const Settings& settings) {
  std::filesystem::path path = settings.text("output").value_or("");
  if (compression_named(path.string())) path = path.stem();
  const std::string ending = path.extension();
  const encoder::Language* named = nullptr;
  const encoder::Language* asked = nullptr;
  for (const encoder::Language& language : encoder::languages) {
    if (equals_ignoring_case(ending, language.ending) ||
        equals_ignoring_case(ending, '.' + std::string(language.name)))
      named = &language;
    if (settings.text("to") == language.name) asked = &language;
  }
  if (settings.has("to") && asked == nullptr && settings.text("to") != "dimacs")
    fail("--to is dimacs, minizinc, smtlib, opb or asp, not {}", excerpt(settings.required("to")));
  if (settings.has("to") && named != asked &&
      (named != nullptr || equals_ignoring_case(ending, ".cnf")))
    fail("--to {} does not go with the name {}", settings.required("to"), output_path(settings));
  const encoder::Language* const language = settings.has("to") ? asked : named;
  if (language != nullptr && (settings.has("encoding") || settings.has("horizon")))
    fail("--encoding and --horizon are for DIMACS, and not for {}", language->name);
  return language;
}

Export encode_as_asked(const Instance& instance, const std::optional<std::string>& encoding,
                       const Settings& settings, const solve::OwnCommand& place = {}) {
  const std::optional<int> horizon = settings.integer("horizon", 0, 1'000'000'000);
  Export result = solve::encode_instance(instance, encoding, horizon, limits_of(settings), place);
  if (const auto warning = result.warning()) note("warning: " + *warning);
  return result;
}

// `ending` is that of a compressed file, or empty.
std::optional<Compression> compression_for(const std::string& path, const std::string& ending) {
  const std::optional<Compression> asked = compression_named('.' + ending);
  const std::optional<Compression> named = compression_named(path);
  if (asked && named && asked != named)
    fail("--compress {} does not go with the name {}", ending, path);
  return asked ? asked : named;
}

void write_model(const std::string& path, const std::string& ending, const std::string& model) {
  Output output(path, compression_for(path, ending));
  output.write(model);
  output.finish();
}

void write_formula(const std::string& path, const std::string& ending, const Export& exported) {
  Output output(path, compression_for(path, ending));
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
  std::string stem;         // Of its file.
  solve::OwnCommand place;  // For an encoder that is a program.
};

// Each puzzle in each encoding that the study's engines use on it.
void add_study(std::vector<Member>& family, const compare::Study& study, const Settings& settings) {
  const std::vector<compare::Entrant> engines = settings.has("encoding") || settings.has("to")
                                                    ? std::vector<compare::Entrant>()
                                                    : study.sat_engines();
  for (const compare::StudyInstance& puzzle :
       puzzles_of(study, std::max<std::size_t>(engines.size(), 1))) {
    const std::string kind(puzzle.instance.puzzle->kind());
    std::map<std::string, const solve::EngineSpec*> encodings;
    for (const compare::Entrant& engine : engines)
      if (engine.encodings.contains(kind))
        encodings.emplace(engine.encodings.at(kind), &engine.spec);
    const std::string& name = puzzle.instance.name;
    if (encodings.empty()) family.push_back({puzzle, settings.text("encoding"), name});
    for (const auto& [encoding, spec] : encodings) {
      // As the study names it.
      const std::string short_name =
          replaced(spec->encoding.empty() ? encoding : spec->encoding, "/", "_");
      family.push_back({puzzle,
                        encoding,
                        encodings.size() > 1
                            ? name + '.' + replaced(replaced(short_name, "+", "."), "=", "-")
                            : name,
                        {{}, spec->folder, spec->is_sandboxed ? spec->submission : ""}});
    }
  }
}

std::vector<Member> family_of(const Arguments& arguments, ExitCode& exit) {
  std::vector<Member> family;
  for (const std::string& input : arguments.operands) {
    if (is_study(input)) {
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

// Returns the manifest's fields for the variables, the clauses, the encoding, and presolve.
std::array<Table::Cell, 4> write_member(const Member& member, const std::string& path,
                                        const Settings& settings) {
  const std::string ending = compression_of(settings);
  if (const encoder::Language* const language = language_of(settings)) {
    const std::string model = solve::model_of(*member.instance.puzzle, language->name);
    make_folder(settings.required("out"));
    write_model(path, ending, model);
    return {{{}, {}, std::string(language->name), {}}};
  }
  const Export exported = encode_as_asked(member.instance, member.encoding, settings, member.place);
  make_folder(settings.required("out"));
  write_formula(path, ending, exported);
  return {count_cell(exported.formula.variable_count()),
          count_cell(exported.formula.clause_count()), exported.origin.switches,
          exported.warning() ? "true" : "false"};
}

ExitCode encode_family(const Arguments& arguments) {
  const Settings& settings = arguments.settings;
  if (settings.has("output") || settings.has("index"))
    fail("--out takes every puzzle, and does not go with -o or --index");
  const std::string folder = settings.required("out");
  const std::string ending = compression_of(settings);
  const encoder::Language* const language = language_of(settings);
  if (settings.has("encoding")) engine_spec("sat", settings);
  ExitCode exit = ExitCode::success;
  Table manifest{{"file", "instance", "variables", "clauses", "puzzle", "size", "encoding",
                  "decided_by_presolve", "generator"}};
  const std::vector<Member> family = family_of(arguments, exit);
  FileNames names;
  std::vector<std::string> files;
  require_ours(folder + "/manifest.csv", manifest_start);
  for (const Member& member : family) {
    files.push_back(names.for_puzzle(member.stem) +
                    std::string(language != nullptr ? language->ending : ".cnf") +
                    (ending.empty() ? "" : '.' + ending));
    require_ours(folder + '/' + files.back(),
                 language != nullptr ? language->first_line : "c puzzlesat format ");
  }
  for (std::size_t index = 0; index < family.size(); ++index) {
    const Instance& instance = family[index].instance;
    const std::string& file = files[index];
    std::array<Table::Cell, 4> fields;
    try {
      fields = write_member(family[index], fmt::format("{}/{}", folder, file), settings);
    } catch (const Error& error) {
      complain(instance.name + ": " + error.what());
      exit = ExitCode::bad_input;
      continue;
    }

    std::vector<std::string> options;
    for (const auto& [option, value] : family[index].parameters)
      options.push_back(fmt::format("{}={}", option, value));
    manifest.rows.push_back(
        {file, instance.name, fields[0], fields[1], std::string(instance.puzzle->kind()),
         count_cell(instance.puzzle->size()), fields[2], fields[3], join(options, " ")});
  }
  if (!manifest.rows.empty()) write_file(folder + "/manifest.csv", manifest.to_csv());
  return exit;
}

ExitCode encode(const Arguments& arguments) {
  const Settings& settings = arguments.settings;
  if (settings.has("out")) return encode_family(arguments);
  if (arguments.operands.size() > 1 || is_study(arguments.operands[0]))
    fail("a DIMACS file holds one formula, so several puzzles need --out DIR");
  const std::string ending = compression_of(settings);
  const encoder::Language* const language = language_of(settings);
  const Instance instance = read_chosen_puzzle(arguments.operands[0], settings);
  if (language != nullptr)
    write_model(output_path(settings), ending, solve::model_of(*instance.puzzle, language->name));
  else
    write_formula(output_path(settings), ending,
                  encode_as_asked(instance, settings.text("encoding"), settings));
  return ExitCode::success;
}

std::string encoding_names() {
  std::vector<std::string> kinds;
  for (const Kind& kind : catalogue()) {
    std::vector<std::string> names;
    for (const AnyEncoding& encoding : kind.encodings) names.emplace_back(encoding.name);
    kinds.push_back(fmt::format("for {}: {}", kind.name, join(names, ", ")));
  }
  return join(kinds, "; ") +
         ". The first of each is the default. Switches follow the name, as in "
         "order+amo=sequential+presolve=off. program:COMMAND runs an encoder of your own";
}

}  // namespace

Command encode_command() {
  return {
      "encode",
      "INPUT...",
      1,
      SIZE_MAX,
      "Write puzzles as DIMACS formulas, or as models for CP, SMT, PB and ASP solvers",
      "By default the formula is satisfiable if and only if the puzzle is solvable. Its comments "
      "carry the puzzle and the meaning "
      "of its variables, so 'check' needs only the solver's output besides. With --out, an INPUT "
      "may also be a study, whose puzzles are written in each of its encodings.",
      {index_option(),
       {"to", "LANGUAGE",
        "dimacs, minizinc, smtlib, opb or asp (default: by the ending .mzn, .smt2, .opb or .lp of "
        "-o, and otherwise dimacs)"},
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
