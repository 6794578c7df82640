#include "cli/shared_options.hpp"

#include "cli/terminal.hpp"
#include "sat/dimacs.hpp"
#include "system/command_line.hpp"
#include "system/input.hpp"
#include "system/memory.hpp"

namespace puzzlesat::cli {

Option format_option() { return {"format", "F", "read the input as one of " + format_names()}; }
Option kind_option() {
  return {"kind", "KIND", "say what the puzzles are, where their files do not: " + kind_names()};
}

Option index_option() { return {"index", "I", "take only the I-th puzzle of the input"}; }
Option output_option() {
  return {.name = "output",
          .value = "FILE",
          .help = "write to FILE, which is replaced only once the new one is whole",
          .letter = 'o',
          .file = Option::File::output};
}
Option memory_option() {
  return {"memory", "MB", "memory limit (default: half of what the machine or its cgroup has)"};
}
Option encoding_option() {
  return {"encoding", "E",
          "the encoding for each SAT engine that names none; 'puzzlesat encode --help' lists them, "
          "and program:COMMAND is your own"};
}
Option seed_option() { return {"seed", "S", "the seed for an engine's random choices"}; }

solve::EngineSpec engine_spec(const std::string& name, const Settings& settings) {
  const std::string encoding = settings.text("encoding").value_or("");
  if (!encoding.empty())
    solve::AnyEngine({"sat", encoding});  // A misspelt one is an error for any engine.
  return {name,
          encoding,
          split_command(settings.text("arguments").value_or("")),
          settings.integer("seed", 0, solve::largest_seed),
          ".",
          settings.text("sandbox").value_or(""),
          settings.has("sandbox")};
}

InputStream open_inputs(const std::vector<std::string>& inputs, const Settings& settings,
                        Formats formats) {
  return {inputs, formats, note,
          solve::read_as(settings.text("format").value_or(""), settings.text("kind").value_or(""))};
}

std::vector<Instance> read_instances(const std::vector<std::string>& inputs,
                                     const Settings& settings, ExitCode& exit, Formats formats) {
  std::vector<Instance> instances;
  for (InputStream stream = open_inputs(inputs, settings, formats); auto entry = stream.next();) {
    if (entry->error.empty()) {
      instances.push_back(std::move(entry->instance));
    } else {
      complain(entry->error);
      exit = ExitCode::bad_input;
    }
  }
  return instances;
}

Instance read_chosen_puzzle(const std::string& input, const Settings& settings) {
  const std::int64_t wanted = chosen_index(settings).value_or(1);
  InputStream stream = open_inputs({input}, settings);
  std::string last_error;
  for (std::int64_t index = 1;; ++index) {
    auto entry = stream.next();
    if (!entry && !last_error.empty()) throw Error(last_error);
    if (!entry) fail("--index is {}, and {} has {}", wanted, input, counted(index - 1, "puzzle"));
    last_error = entry->error;
    if (index < wanted) continue;
    if (!entry->error.empty()) throw Error(entry->error);
    if (const auto more = settings.has("index") ? std::nullopt : stream.next()) {
      // What follows may be a stray line of this very puzzle.
      if (!more->error.empty()) throw Error(more->error);
      note(fmt::format(
          "{} has more than one puzzle; this is the first, and --index chooses another", input));
    }
    return std::move(entry->instance);
  }
}

sat::Formula read_formula(const std::string& path) {
  const std::unique_ptr<Text> text = open_text(path);
  Lines lines(*text);
  return sat::read_dimacs(lines);
}

std::optional<std::int64_t> chosen_index(const Settings& settings) {
  return settings.integer("index", 1, 1'000'000'000);
}
std::string output_path(const Settings& settings) {
  return settings.has("output") ? settings.required("output") : "-";
}
bool names_a_page(const std::string& path) {
  const std::string ending = path.substr(path.rfind('.') + 1);
  return equals_ignoring_case(ending, "html") || equals_ignoring_case(ending, "htm");
}

std::optional<double> timeout_of(const Settings& settings) {
  return settings.number("timeout", 1e-9, 1e9);
}
std::optional<double> memory_of(const Settings& settings) {
  return settings.number("memory", 1, 1e9);
}
int jobs_of(const Settings& settings) {
  return static_cast<int>(settings.integer("jobs", 1, 512).value_or(1));
}

Limits limits_of(const Settings& settings) {
  return limits_for(timeout_of(settings).value_or(forever), memory_of(settings));
}

}  // namespace puzzlesat::cli
