// A table [[engines]]: each combination of names, encodings and seeds, or a folder of programs.
#include <unistd.h>

#include <filesystem>

#include "base/escape.hpp"
#include "base/fingerprint.hpp"
#include "compare/study/study.hpp"
#include "system/file.hpp"

namespace puzzlesat::compare {
namespace {

namespace fs = std::filesystem;

// As split_command() reads it.
std::string quoted(const std::string& word) { return '\'' + replaced(word, "'", "'\"'\"'") + '\''; }

std::vector<fs::path> programs_in(const fs::path& folder, const StudyTable& table) {
  std::vector<fs::path> programs;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const fs::path& file = entry.path();
    const bool is_runnable =
        table.has("command") || file.extension() == ".py" || access(file.c_str(), X_OK) == 0;
    const bool is_aside = file.filename().native().starts_with('.') || file.extension() == ".md";
    if (entry.is_regular_file() && is_runnable && !is_aside) programs.push_back(file.filename());
  }
  if (error)
    table.refuse("programs",
                 fmt::format("cannot read the folder {}: {}", folder.string(), error.message()));
  if (programs.empty())
    table.refuse(
        "programs",
        fmt::format("{} has no executable file and no .py file; 'command' says how to run others",
                    folder.string()));
  std::sort(programs.begin(), programs.end());
  return programs;
}

std::vector<Entrant> from_programs(const StudyTable& table, const std::string& folder) {
  table.allow_only({"programs", "format", "command", "arguments"});
  const auto format = table.one("format");
  if (!format)
    table.refuse("programs", "'format' must say in which format the programs read a puzzle");
  table.at("format", [&] { solve::format_named(*format); });
  const fs::path within = table.one("programs").value();
  std::vector<Entrant> engines;
  for (const fs::path& file : programs_in(folder / within, table)) {
    const std::string command = table.one("command").value_or(
        file.extension() == ".py" ? "python3 {program}" : "{program}");
    if (command.find("{program}") == std::string::npos)
      table.refuse("command", "the command needs {program}, which stands for each file");
    const std::string name =
        fmt::format("program:{}:{}", *format,
                    replaced(command, "{program}", quoted(fs::path(".") / within / file)));
    const solve::EngineSpec spec{
        .name = name, .arguments = table.list("arguments"), .folder = folder};
    Entrant engine = table.at("command", [&] { return Entrant::from(solve::Engine(spec)); });
    engine.label = printable(file.string());
    engine.series = engine.label;
    engine.content = Fingerprint().add(read_file(folder / within / file)).hex();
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

std::vector<Entrant> engines_of(const StudyTable& table, const std::string& folder) {
  if (table.has("programs")) return from_programs(table, folder);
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
