// A table [[engines]]: each combination of names, encodings and seeds, or a folder of
// programs or encoders.

#include <filesystem>

#include "base/escape.hpp"
#include "compare/study/study.hpp"
#include "compare/study/submission.hpp"
#include "solve/outside/program_engine.hpp"
#include "system/sandbox.hpp"

namespace puzzlesat::compare {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> programs_in(const fs::path& folder, const StudyTable& table,
                                  const std::string& key) {
  std::vector<fs::path> programs;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const fs::path& file = entry.path();
    const bool is_aside =
        file.filename().native().starts_with('.') || file.filename() == "__pycache__" ||
        (file.extension() == ".md" && starts_ignoring_case(file.filename().native(), "readme"));
    if (!is_aside) programs.push_back(file.filename());
  }
  if (error)
    table.refuse(key,
                 fmt::format("cannot read the folder {}: {}", folder.string(), error.message()));
  if (programs.empty()) table.refuse(key, fmt::format("the folder {} is empty", folder.string()));
  std::sort(programs.begin(), programs.end());
  return programs;
}

// `spec` lacks only its command: as its name, or without a `format` as its encoding. A submission
// that cannot run gets the reason in place of runs.
Entrant entrant_for(solve::EngineSpec spec, const std::optional<std::string>& format,
                    const std::optional<std::string>& command) {
  const fs::path submission = fs::path(spec.folder) / spec.submission;
  const std::string prefix = std::string(solve::Program::prefix) + (format ? *format + ':' : "");
  std::string& with_command = format ? spec.name : spec.encoding;
  const auto unable_to_run = [&](const Error& error) {
    with_command = prefix + with_program("{program}", spec.submission);
    return Entrant{.spec = spec, .cannot_run = error.what()};
  };
  try {
    // The sandbox would show it whatever the link leads to.
    if (spec.is_sandboxed && fs::is_symlink(submission)) fail("it is a symbolic link");
    const fs::path program = command ? submission : program_of(submission);
    const fs::path named =
        program == submission ? fs::path(spec.submission) : spec.submission / program.filename();
    const std::string words =
        with_program(command ? *command : command_for(program, spec.is_sandboxed), named);
    with_command = prefix + words;
    // A sandbox tries the interpreters itself.
    if (!spec.is_sandboxed) interpreters_of(split_command(words), spec.folder, spec.submission);
    return Entrant::from(solve::AnyEngine(spec));
  } catch (const MachineFault&) {
    throw;
  } catch (const BrokenInterpreter& error) {
    // One student's odd choice of an interpreter must not hold up the class.
    if (command || is_default_interpreter(error.name)) throw;
    return unable_to_run(error);
  } catch (const Error& error) {
    if (command && !fs::is_symlink(submission) && !command->starts_with("{program}")) throw;
    return unable_to_run(error);
  }
}

// All that a table's engines vary in but their encodings.
std::vector<solve::EngineSpec> combinations_in(const StudyTable& table,
                                               const std::vector<std::string>& names,
                                               const std::string& folder) {
  std::vector<solve::EngineSpec> specs;
  for (const std::string& name : names)
    for (const std::vector<std::string>& arguments : table.axis_of_lists("arguments"))
      for (const std::string& seed : table.axis("seed")) {
        specs.push_back({name, "", arguments, {}, folder});
        if (seed.empty()) continue;
        specs.back().seed = table.at("seed", [&] {
          return Settings(Settings::Values{{"seed", seed}}).integer("seed", 0, solve::largest_seed);
        });
      }
  return specs;
}

// `key` is "programs" or "encoders".
std::vector<Entrant> from_folder(const StudyTable& table, const std::string& key,
                                 const std::string& folder, bool wants_sandbox) {
  const bool are_encoders = key == "encoders";
  if (are_encoders)
    table.allow_only({key, "name", "seed", "command", "arguments", "sandbox"});
  else
    table.allow_only({key, "format", "command", "arguments", "sandbox"});
  const auto format = table.one("format");
  if (!format && !are_encoders)
    table.refuse(key, "'format' must say in which format the programs read a puzzle");
  if (format) table.at("format", [&] { format_named(*format); });
  const std::vector<std::string> names =
      table.has("name") ? table.axis("name") : std::vector<std::string>{"sat"};
  for (const std::string& name : names) {
    if (!solve::EngineSpec{name}.takes_encoding())
      table.refuse("name", "an encoder needs a SAT solver, such as sat or cadical");
    table.at("name", [&] { solve::AnyEngine({.name = name, .folder = folder}); });
  }
  const auto command = table.one("command");
  if (command && command->find("{program}") == std::string::npos)
    table.refuse("command", "the command needs {program}, which stands for each file");
  const bool is_sandboxed = table.flag("sandbox", wants_sandbox);
  try {
    if (is_sandboxed) require_sandbox();
  } catch (const Error& error) {
    table.refuse(
        key, fmt::format("{}. If you trust these programs, write 'sandbox = false'", error.what()));
  }
  fs::path within = table.one(key).value();
  if (within.is_absolute()) within = fs::relative(within, folder);
  std::vector<Entrant> engines;
  for (const fs::path& file : programs_in(folder / within, table, key))
    for (solve::EngineSpec spec : combinations_in(table, names, folder)) {
      spec.submission = fs::path(".") / within / file;
      spec.is_sandboxed = is_sandboxed;
      Entrant engine = table.at("command", [&] { return entrant_for(spec, format, command); });
      engine.label = printable(file.string());
      engine.series = engine.label;
      engines.push_back(std::move(engine));
    }
  return engines;
}

}  // namespace

std::vector<Entrant> engines_of(const StudyTable& table, const std::string& folder,
                                bool wants_sandbox) {
  for (const char* key : {"programs", "encoders"})
    if (table.has(key)) return from_folder(table, key, folder, wants_sandbox);
  table.allow_only({"name", "label", "encoding", "arguments", "seed", "programs", "encoders"});
  if (!table.has("name")) table.refuse("name", "this table needs 'name', 'programs' or 'encoders'");
  const std::vector<std::string> names = table.axis("name");
  const std::vector<std::string> encodings = table.axis("encoding");
  const std::optional<std::string> label = table.one("label");
  std::vector<Entrant> engines;
  for (const std::string& name : names) {
    table.at("name", [&] { solve::AnyEngine({.name = name, .folder = folder}); });
    for (const std::string& encoding : encodings)
      for (solve::EngineSpec spec : combinations_in(table, {name}, folder)) {
        spec.encoding = encoding;
        table.at("encoding", [&] {
          return solve::AnyEngine({.name = name, .encoding = encoding, .folder = folder});
        });
        Entrant engine =
            table.at("arguments", [&] { return Entrant::from(solve::AnyEngine(spec)); });
        if (engine.spec.encoding != encoding)
          table.refuse("encoding", fmt::format("the engine {} takes no encoding, or names its own",
                                               excerpt(name)));
        if (label) {
          engine.label = printable(*label);
          engine.series = printable(*label + (names.size() > 1 ? ' ' + name : "") +
                                    (encodings.size() > 1 ? ' ' + encoding : ""));
        }
        engines.push_back(std::move(engine));
      }
  }
  return engines;
}

}  // namespace puzzlesat::compare
