#include "cli/answers.hpp"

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

// To the nanosecond. Printing a double in general would take longer than many a solve.
void append_value(std::string& out, double seconds) {
  constexpr std::int64_t billion = 1'000'000'000;
  const auto nanoseconds = static_cast<std::int64_t>(seconds * billion);
  append_number(out, nanoseconds / billion);
  if (nanoseconds == 0) return;
  const std::size_t point = out.size();
  append_number(out, billion + nanoseconds % billion);
  out[point] = '.';
}

void append_value(std::string& out, std::uint64_t count) {
  append_number(out, static_cast<std::int64_t>(count));
}

void append_stats(std::string& out, const Stats& stats) {
  out += R"(,"stats":)";
  char before = '{';
  for_each_measure(stats, [&](std::string_view name, const auto& measure) {
    out += before;
    out += '"';
    out += name;
    before = ',';
    out += measure.value() ? std::string_view("\":") : std::string_view("\":null");
    if (measure.value()) append_value(out, measure.or_zero());
  });
  out += '}';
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
