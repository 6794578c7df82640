#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "kinds/catalogue.hpp"
#include "puzzles/json_format.hpp"

namespace puzzlesat::cli {
namespace {

// A puzzle of one cell can come out as a bare digit, which only a header parts from its neighbours.
bool is_bare_number(const Puzzle& puzzle, const Format& format, std::string_view text) {
  return puzzle.size() == 1 && !format.starts_with_count &&
         text.find_first_not_of("0123456789 \n") == std::string_view::npos;
}

ExitCode convert(const Arguments& arguments) {
  const Format& format = format_named(arguments.settings.required("to"));
  Selection puzzles = open_inputs(arguments.operands, arguments.settings);
  Output output(output_path(arguments.settings));
  std::string held_back;  // Until their number is known, for a format that starts with it.
  std::int64_t seen = 0;
  std::int64_t written = 0;
  bool was_bare = false;
  while (auto entry = puzzles.next()) {
    ++seen;
    try {
      if (!entry->error.empty()) throw Error(entry->error);
      const Instance& instance = entry->instance;
      std::string text;
      write_named(text, *instance.puzzle, format, instance.has_own_name ? instance.name : "",
                  instance.labels);
      const bool is_bare = is_bare_number(*entry->instance.puzzle, format, text);
      if ((was_bare || is_bare) && written > 0 && !text.starts_with(instance.puzzle->kind()))
        text.insert(0, header_line(instance.puzzle->kind(), ""));
      was_bare = is_bare;
      if (written > 0 && !format.is_one_line) text.insert(0, "\n");
      if (format.starts_with_count)
        held_back += text;
      else
        output.write(text);
      ++written;
    } catch (const Error& error) {
      complain(entry->error.empty() ? entry->instance.name + ": " + error.what() : entry->error);
    }
  }
  if (written > 0 && format.starts_with_count)
    output.write(fmt::format("{}\n{}", written, held_back));
  if (written == seen) {
    output.finish();
    return ExitCode::success;
  }
  // A file that lacks some of the puzzles must not replace one that has them, such as the input.
  output.flush();
  if (arguments.settings.has("output")) note(output_path(arguments.settings) + " was not written");
  return ExitCode::bad_input;
}

}  // namespace

Command convert_command() {
  return {"convert",
          "INPUT...",
          "Write puzzles in another format",
          "If the format cannot express a puzzle, the message says which clue is in the way.",
          with_input_options({detailed(to_option, "one of " + format_names())}),
          {"puzzlesat convert instances/futoshiki/easy.txt --to unequal"},
          convert,
          [](const Arguments& arguments) { return !arguments.settings.has("index"); }};
}

}  // namespace puzzlesat::cli
