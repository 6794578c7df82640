#include "compare/study/submission.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "solve/outside/own_command.hpp"
#include "system/file.hpp"
#include "system/sandbox.hpp"

namespace puzzlesat::compare {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view program_placeholder = "{program}";

// As split_command() and a shell read it.
std::string in_quotes(std::string_view word) {
  return '\'' + replaced(word, "'", "'\"'\"'") + '\'';
}

// Where the quote starts that is still open at the end of the text; npos if there is none.
std::size_t open_quote_in(std::string_view text) {
  for (std::size_t start = text.find_first_of("'\""); start != std::string_view::npos;) {
    const std::size_t end = text.find(text[start], start + 1);
    if (end == std::string_view::npos) return start;
    start = text.find_first_of("'\"", end + 1);
  }
  return std::string_view::npos;
}

// Whether the next word is a script, as after "bash -c".
bool awaits_shell_script(std::string_view start) {
  const std::vector<std::string> words = split_command(start);
  if (words.size() < 2 || !words.back().starts_with('-') || !words.back().ends_with('c'))
    return false;
  return std::ranges::any_of(words, [](const fs::path& word) {
    return !word.has_extension() && word.native().ends_with("sh");
  });
}

// How to write the name after `start`. An open quote is closed for it, and a shell's script needs
// quotes of its own.
std::string quoted_after(std::string_view start, const std::string& name) {
  const std::size_t open = open_quote_in(start);
  if (open == std::string_view::npos) return in_quotes(name);
  const bool is_in_script = awaits_shell_script(start.substr(0, open));
  const std::string inner = is_in_script ? quoted_after(start.substr(open + 1), name) : name;
  return start[open] + in_quotes(inner) + start[open];
}

// The command for a file that needs no line "#!" to be read; empty for any other.
std::string plain_command_for(const fs::path& file) {
  const std::string ending = file.extension();
  if (equals_ignoring_case(ending, ".py")) return "python3 {program}";
  if (equals_ignoring_case(ending, ".java")) return "java {program}";
  if (equals_ignoring_case(ending, ".jar")) return "java -jar {program}";
  if (is_executable(file)) return "{program}";
  if (equals_ignoring_case(ending, ".sh") && interpreter_named_in(file).empty())
    return "sh {program}";
  return "";
}

bool is_program(const fs::path& file) {
  return fs::is_regular_file(file) && is_readable(file) &&
         (!plain_command_for(file).empty() || !interpreter_named_in(file).empty());
}

}  // namespace

fs::path program_of(const fs::path& submission) {
  if (!fs::is_directory(submission)) {
    if (!is_program(submission))
      fail("it is no executable and no script; 'command' says how to run others");
    return submission;
  }
  std::vector<fs::path> programs;
  std::error_code if_it_is_unreadable;
  for (const fs::path& file : fs::directory_iterator(submission, if_it_is_unreadable))
    if (is_program(file)) programs.push_back(file);
  if (programs.size() > 1)
    std::erase_if(programs, [](const fs::path& file) {
      return !equals_ignoring_case(file.stem().native(), "main");
    });
  if (programs.size() != 1) fail("it is a folder with neither a single program nor one named main");
  return programs[0];
}

std::string command_for(const fs::path& program, bool is_sandboxed) {
  if (std::string plain = plain_command_for(program); !plain.empty()) return plain;
  // A script loses its permissions in a zip file or a mail. The arguments on its first line are
  // left out, since they could name others' files.
  const std::string name = interpreter_named_in(program).filename();
  const auto found = find_program(name);
  if (is_sandboxed && found && !is_known_interpreter(name) &&
      !is_of_the_system(fs::canonical(*found)))
    fail("its first line names {}, which is no program of the system; 'command' can name that",
         excerpt(name));
  return in_quotes(name) + " {program}";
}

bool is_default_interpreter(std::string_view name) {
  return name == "python3" || name == "java" || name == "sh";
}

std::string with_program(std::string_view command, const std::string& name) {
  std::string result;
  std::size_t done = 0;
  for (std::size_t at = command.find(program_placeholder); at != std::string_view::npos;
       at = command.find(program_placeholder, done)) {
    result += command.substr(done, at - done);
    result += quoted_after(command.substr(0, at), solve::without_placeholders(name));
    done = at + program_placeholder.size();
  }
  return result.append(command.substr(done));
}

}  // namespace puzzlesat::compare
