#include "system/exit.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <csignal>
#include <cstring>

#include "base/budget.hpp"
#include "base/escape.hpp"
#include "base/strings.hpp"

namespace puzzlesat {
namespace {

constexpr std::size_t error_bytes_kept = 2000;

// A file's name says nothing of what happened, even if it is error.py.
std::string without_paths(std::string_view line) {
  std::string rest;
  while (!line.empty())
    if (const std::string_view word = take_word(line); !contains(word, '/'))
      rest.append(word).push_back(' ');
  return rest;
}

// The word that comes first decides, as in "Warning: error bounds are ignored".
bool is_warning(const std::string& line) {
  const std::string words = without_paths(line);
  return boost::icontains(words.substr(0, words.find("rror")), "warning");
}

}  // namespace

void Exit::add_errors(std::string_view piece) {
  errors += piece.substr(0, error_bytes_kept - errors.size());
  last_errors += piece;
  last_errors.erase(0, last_errors.size() - std::min(last_errors.size(), error_bytes_kept));
}

// Where the middle is missing, the line at each side of the gap may be a fragment.
std::vector<std::string> Exit::error_lines() const {
  std::vector<std::string> lines = split(errors, '\n');
  if (last_errors != errors) {
    const std::vector<std::string> last = split(last_errors, '\n');
    if (lines.size() > 1) lines.pop_back();
    if (!last.empty()) lines.insert(lines.end(), last.begin() + 1, last.end());
  }
  for (std::string& line : lines) line = std::string(trim(line));
  std::erase(lines, "");
  return lines;
}

std::string Exit::complaint() const {
  std::vector<std::string> lines = error_lines();
  if (lines.empty()) return "";
  const auto first_with = [&](std::string_view words) {
    return std::ranges::find_if(lines, [&](const std::string& line) {
      return boost::icontains(without_paths(line), words);
    });
  };
  // Python ends its traceback with the cause.
  if (first_with("Traceback (most recent") != lines.end()) return lines.back();
  // A syntax error has no traceback. It starts with 'File "NAME", line N', and ends with the cause.
  for (const std::string& line : lines)
    if (const std::size_t at = line.rfind("\", line ");
        line.starts_with("File \"") && at != std::string::npos)
      return fmt::format("{} ({})", lines.back(), line.substr(at + 3));
  std::string first = lines.front();
  const bool has_warned = std::erase_if(lines, is_warning) > 0;
  if (lines.empty()) return first;
  for (const char* mark : {"what():", "error", "exception"})
    if (const auto line = first_with(mark); line != lines.end()) return *line;
  // A warning may go on for several lines, so what follows it is the better guess.
  return has_warned ? lines.back() : lines.front();
}

std::string Exit::description() const {
  std::string text = signal != 0
                         ? fmt::format("was killed by signal {} ({})", signal, strsignal(signal))
                         : fmt::format("ended with exit code {}", code);
  if (const std::string line = complaint(); !line.empty())
    text += ": " + printable(line.substr(0, 200));
  return text;
}

bool Exit::was_killed_from_outside() const {
  return signal == SIGTERM || signal == SIGKILL || signal == SIGINT || signal == SIGHUP;
}

// A shell and bubblewrap report their command's signal as 128 more than its number.
int Exit::signal_behind_it() const { return code > 128 && code < 128 + NSIG ? code - 128 : signal; }

bool Exit::reached_own_time_limit() const {
  constexpr int timed_out = 124;
  const int cause = signal_behind_it();
  return code == timed_out || cause == SIGALRM || cause == SIGXCPU;
}

void require_no_signal(const Exit& exit, const std::string& who) {
  if (exit.signal == 0) return;
  if (exit.reached_own_time_limit())
    throw Undecided(Obstacle::gave_up, who + " gave up at a time limit of its own");
  throw Undecided(exit.was_killed_from_outside() ? Obstacle::interrupted : Obstacle::crashed,
                  who + ' ' + exit.description());
}

}  // namespace puzzlesat
