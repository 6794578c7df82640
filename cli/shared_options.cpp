#include "cli/shared_options.hpp"

#include "cli/terminal.hpp"
#include "sat/dimacs.hpp"
#include "solve/catalogue.hpp"

namespace puzzlesat::cli {

Option format_option() {
  return {"format", "F", "read the input as one of " + compare::format_names()};
}
Option index_option() { return {"index", "I", "take only the I-th puzzle of the input"}; }
Option output_option() {
  return {"output", "FILE", "write to FILE, which is replaced only once the new one is whole"};
}
Option memory_option() { return {"memory", "MB", "memory limit (default: half of the machine's)"}; }

InputStream open_inputs(const std::vector<std::string>& inputs, const Settings& settings) {
  const auto format = settings.text("format");
  return {inputs, compare::all_formats(), note, format ? &compare::format_named(*format) : nullptr};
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

cnf::Formula read_formula(const std::string& path) {
  Text text(path);
  Lines lines(text);
  return cnf::read_dimacs(lines);
}

std::optional<std::int64_t> chosen_index(const Settings& settings) {
  return settings.integer("index", 1, 1'000'000'000);
}
std::string output_path(const Settings& settings) {
  return settings.has("output") ? settings.required("output") : "-";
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
  const auto memory = memory_of(settings);
  return {timeout_of(settings).value_or(forever),
          memory ? *memory * megabyte : default_memory_bytes()};
}

}  // namespace puzzlesat::cli
