#include "cli/answers.hpp"

#include <charconv>

#include "base/escape.hpp"
#include "puzzles/answer.hpp"

namespace puzzlesat::cli {
namespace {

std::string_view status_word(const Reply& reply) {
  if (!reply.entry.error.empty() || reply.outcome.status == Status::wrong) return "error";
  return reply.outcome.status == Status::solved       ? "solved"
         : reply.outcome.status == Status::unsolvable ? "unsolvable"
                                                      : "unknown";
}

const std::string& reason_of(const Reply& reply) {
  return reply.entry.error.empty() ? reply.outcome.reason : reply.entry.error;
}

constexpr int longest_value = 32;

// These write at `next`, and return the end of what they wrote.
char* put(char* next, std::string_view text) { return std::copy(text.begin(), text.end(), next); }
char* put(char* next, std::uint64_t count) { return std::to_chars(next, next + 20, count).ptr; }

// To the nanosecond. Printing a double in general would take longer than many a solve.
char* put(char* next, double seconds) {
  constexpr std::uint64_t billion = 1'000'000'000;
  const auto nanoseconds = static_cast<std::uint64_t>(seconds * billion);
  char* const point = put(next, nanoseconds / billion);
  if (nanoseconds == 0) return point;
  char* const end = put(point, billion + nanoseconds % billion);
  *point = '.';
  return end;
}

template <class Number>
void append_value(std::string& out, Number value) {
  std::array<char, longest_value> text;
  out.append(text.data(), put(text.data(), value) - text.data());
}

// Growing the string piece by piece would take a tenth as long as solving a small puzzle.
[[gnu::flatten]] void append_stats(std::string& out, const Stats& stats) {
  std::size_t room = 0;
  for_each_measure(stats, [&](std::string_view name, const auto& /*measure*/) {
    room += name.size() + std::size(R"(,"":)") + longest_value;
  });
  out += R"(,"stats":{)";
  const std::size_t start = out.size();
  out.resize(start + room);
  char* next = &out[start];
  for_each_measure(stats, [&](std::string_view name, const auto& measure) {
    next = put(next, "\"");
    next = put(next, name);
    next = put(next, "\":");
    next = measure.value() ? put(next, measure.or_zero()) : put(next, "null");
    next = put(next, ",");
  });
  out.resize(next - out.data());
  out.back() = '}';
}

void append_solutions(std::string& out, const Puzzle& puzzle,
                      const std::vector<Solution>& solutions) {
  out += R"(,"solutions":[)";
  for (const Solution& solution : solutions) {
    if (&solution != solutions.data()) out += ',';
    puzzle.append_json(out, solution);
  }
  out += ']';
}

}  // namespace

void append_json(std::string& out, const Reply& reply) {
  const Outcome& outcome = reply.outcome;
  const Puzzle* const puzzle = reply.entry.instance.puzzle.get();
  append_json_string(out += R"({"instance":)", reply.entry.instance.name);
  out += R"(,"puzzle":)";
  if (puzzle != nullptr)
    append_json_string(out, puzzle->kind());
  else
    out += "null";
  append_json_string(out += R"(,"engine":)", reply.engine);
  append_json_string(out += R"(,"status":)", status_word(reply));
  if (!reason_of(reply).empty()) append_json_string(out += R"(,"reason":)", reason_of(reply));
  if (reply.entry.error.empty()) {
    if (outcome.count > 0) puzzle->append_json(out += R"(,"solution":)", outcome.solution);
    if (reply.is_counting) {
      append_value(out += R"(,"count":)", outcome.count);
      out += outcome.is_exact ? R"(,"exact":true)" : R"(,"exact":false)";
    }
    if (reply.goal.list) append_solutions(out, *puzzle, outcome.listed);
    if (reply.goal.certify)
      out += outcome.certified ? R"(,"certified":true)" : R"(,"certified":false)";
    out += outcome.optimal ? R"(,"optimal":true)" : R"(,"optimal":false)";
    append_value(out += R"(,"seconds":)", outcome.seconds);
    append_stats(out, outcome.stats);
    if (!outcome.route.empty()) append_json_string(out += R"(,"route":)", outcome.route);
    if (!reply.encoding.empty() && outcome.route != "native")
      append_json_string(out += R"(,"encoding":)", reply.encoding);
  }
  out += "}\n";
}

void append_text(std::string& out, const Reply& reply, bool titled) {
  const Instance& instance = reply.entry.instance;
  const Outcome& outcome = reply.outcome;
  if (reply.goal.list && outcome.count > 0) {
    out += listing_line(outcome.count);
    for (const Solution& solution : outcome.listed)
      instance.puzzle->append_text(
          out, solution, {instance.name, instance.format, titled || !instance.format->is_one_line});
    out += count_line(outcome.count, outcome.is_exact);
    if (!outcome.reason.empty())
      out += "# the list is cut short: " + printable(outcome.reason) + '\n';
  } else if (outcome.status == Status::solved) {
    instance.puzzle->append_text(out, outcome.solution,
                                 {instance.name, instance.format, titled, outcome.optimal});
    if (reply.is_counting) out += count_line(outcome.count, outcome.is_exact);
  } else {
    out += fmt::format("{} {}", status_word(reply), printable(instance.name));
    if (!reason_of(reply).empty()) out += ": " + printable(reason_of(reply));
    out +=
        outcome.count > 0 ? fmt::format(", after {}\n", counted(outcome.count, "solution")) : "\n";
  }
  if (reply.goal.certify && reason_of(reply).empty())
    out += outcome.certified ? "# certified: every proof that this rests on was checked\n"
                             : "# not certified: the engine writes no proof\n";
}

}  // namespace puzzlesat::cli
