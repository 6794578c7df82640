#include "system/exit.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <csignal>
#include <cstring>

#include "base/budget.hpp"
#include "base/error.hpp"
#include "base/escape.hpp"
#include "base/strings.hpp"

namespace puzzlesat {
namespace {

constexpr std::size_t error_bytes_kept = 2000;

// The word that comes first decides, as in "Warning: error bounds are ignored".
bool is_warning(const std::string& line) {
  const std::string_view before_error = std::string_view(line).substr(0, line.find("rror"));
  return boost::icontains(before_error, "warning");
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
    return std::ranges::find_if(
        lines, [&](const std::string& line) { return boost::icontains(line, words); });
  };
  // Python ends its traceback with the cause.
  if (first_with("Traceback (most recent") != lines.end()) return lines.back();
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

// A shell reports its command's signal as 128 more than its number.
bool Exit::reached_own_time_limit() const {
  constexpr int timed_out = 124;
  const int cause = signal != 0 ? signal : code - 128;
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
