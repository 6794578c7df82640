// A table [[engines]]: each combination of names, encodings and seeds, or a folder of programs.

#include <filesystem>

#include "base/escape.hpp"
#include "compare/study/study.hpp"
#include "system/file.hpp"
#include "system/sandbox.hpp"

namespace puzzlesat::compare {
namespace {

namespace fs = std::filesystem;

// As split_command() reads it.
std::string in_quotes(const std::string& word) {
  return '\'' + replaced(word, "'", "'\"'\"'") + '\'';
}

std::vector<fs::path> programs_in(const fs::path& folder, const StudyTable& table) {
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
    table.refuse("programs",
                 fmt::format("cannot read the folder {}: {}", folder.string(), error.message()));
  if (programs.empty())
    table.refuse("programs", fmt::format("the folder {} is empty", folder.string()));
  std::sort(programs.begin(), programs.end());
  return programs;
}

// By the first line of a script. Its arguments are left out, since they could name others' files.
std::string interpreter_in(std::string_view line) {
  const fs::path first = take_word(line);
  return in_quotes((first.filename() == "env" ? fs::path(take_word(line)) : first).filename());
}

// How to run a file, with {program} for its name; empty if nothing says.
std::string command_for(const fs::path& file) {
  const std::string ending = file.extension();
  if (!fs::is_regular_file(file) || !is_readable(file)) return "";
  if (equals_ignoring_case(ending, ".py")) return "python3 {program}";
  if (equals_ignoring_case(ending, ".java")) return "java {program}";
  if (equals_ignoring_case(ending, ".jar")) return "java -jar {program}";
  if (is_executable(file)) return "{program}";
  // A script loses its permissions in a zip file or a mail.
  const std::string text = fs::file_size(file) < max_input_bytes ? read_file(file) : "";
  if (text.starts_with("#!"))
    return interpreter_in(text.substr(2, text.find_first_of("\r\n") - 2)) + " {program}";
  return equals_ignoring_case(ending, ".sh") ? "sh {program}" : "";
}

// A submission that is a folder runs by its only program, or by the one named main.
fs::path program_of(const fs::path& submission) {
  if (!fs::is_directory(submission)) {
    if (command_for(submission).empty())
      fail("it is no executable and no script; 'command' says how to run others");
    return submission;
  }
  std::vector<fs::path> programs;
  std::error_code if_it_is_unreadable;
  for (const fs::path& file : fs::directory_iterator(submission, if_it_is_unreadable))
    if (!command_for(file).empty()) programs.push_back(file);
  if (programs.size() > 1)
    std::erase_if(programs, [](const fs::path& file) {
      return !equals_ignoring_case(file.stem().native(), "main");
    });
  if (programs.size() != 1) fail("it is a folder with neither a single program nor one named main");
  return programs[0];
}

// `spec` lacks only its name. A submission that cannot run gets the reason in place of runs.
Entrant entrant_for(solve::EngineSpec spec, const std::string& format,
                    const std::optional<std::string>& command) {
  const fs::path submission = fs::path(spec.folder) / spec.submission;
  const std::string prefix = fmt::format("{}{}:", solve::Program::prefix, format);
  try {
    // The sandbox would show it whatever the link leads to.
    if (spec.is_sandboxed && fs::is_symlink(submission)) fail("it is a symbolic link");
    const fs::path program = command ? submission : program_of(submission);
    const fs::path named =
        program == submission ? fs::path(spec.submission) : spec.submission / program.filename();
    spec.name =
        prefix + replaced(command ? *command : command_for(program), "{program}", in_quotes(named));
    return Entrant::from(solve::Engine(spec));
  } catch (const Error& error) {
    if (command && !fs::is_symlink(submission) && !command->starts_with("{program}")) throw;
    spec.name = prefix + in_quotes(spec.submission);
    return {.spec = spec, .cannot_run = error.what()};
  }
}

std::vector<Entrant> from_programs(const StudyTable& table, const std::string& folder,
                                   bool wants_sandbox) {
  table.allow_only({"programs", "format", "command", "arguments", "sandbox"});
  const auto format = table.one("format");
  if (!format)
    table.refuse("programs", "'format' must say in which format the programs read a puzzle");
  table.at("format", [&] { solve::format_named(*format); });
  const auto command = table.one("command");
  if (command && command->find("{program}") == std::string::npos)
    table.refuse("command", "the command needs {program}, which stands for each file");
  const bool is_sandboxed = table.has("sandbox") ? table.flag("sandbox") : wants_sandbox;
  try {
    if (is_sandboxed) require_sandbox();
  } catch (const Error& error) {
    table.refuse("programs", fmt::format("{}. If you trust these programs, write 'sandbox = false'",
                                         error.what()));
  }
  fs::path within = table.one("programs").value();
  if (within.is_absolute()) within = fs::relative(within, folder);
  std::vector<Entrant> engines;
  for (const fs::path& file : programs_in(folder / within, table)) {
    const solve::EngineSpec spec{.arguments = table.list("arguments"),
                                 .folder = folder,
                                 .submission = fs::path(".") / within / file,
                                 .is_sandboxed = is_sandboxed};
    Entrant engine = table.at("command", [&] { return entrant_for(spec, *format, command); });
    engine.label = printable(file.string());
    engine.series = engine.label;
    engines.push_back(std::move(engine));
  }
  return engines;
}

std::optional<std::uint64_t> seed_from(const std::string& text, const StudyTable& table) {
  if (text.empty()) return std::nullopt;
  return table.at("seed", [&] {
    return Settings(Settings::Values{{"seed", text}}).integer("seed", 0, solve::largest_seed);
  });
}

}  // namespace

std::vector<Entrant> engines_of(const StudyTable& table, const std::string& folder,
                                bool wants_sandbox) {
  if (table.has("programs")) return from_programs(table, folder, wants_sandbox);
  table.allow_only({"name", "label", "encoding", "arguments", "seed", "programs"});
  if (!table.has("name")) table.refuse("name", "this table needs 'name' or 'programs'");
  const std::vector<std::string> names = table.axis("name");
  const std::vector<std::string> encodings = table.axis("encoding");
  const std::optional<std::string> label = table.one("label");
  std::vector<Entrant> engines;
  for (const std::string& name : names) {
    table.at("name", [&] { solve::Engine({.name = name, .folder = folder}); });
    for (const std::string& encoding : encodings)
      for (const std::string& seed : table.axis("seed")) {
        solve::EngineSpec spec{name, encoding, {}, seed_from(seed, table), folder};
        table.at("encoding", [&] { return solve::Engine(spec); });
        spec.arguments = table.list("arguments");
        Entrant engine = table.at("arguments", [&] { return Entrant::from(solve::Engine(spec)); });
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
