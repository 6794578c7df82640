#include "cli/answers.hpp"

#include "base/escape.hpp"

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
void append_seconds(std::string& out, std::string_view key, double seconds) {
  constexpr std::int64_t billion = 1'000'000'000;
  out += key;
  const auto nanoseconds = static_cast<std::int64_t>(seconds * billion);
  append_number(out, nanoseconds / billion);
  if (nanoseconds == 0) return;
  const std::size_t point = out.size();
  append_number(out, billion + nanoseconds % billion);
  out[point] = '.';
}

void append_stats(std::string& out, const Stats& stats) {
  append_number(out += R"(,"stats":{"nodes":)", static_cast<std::int64_t>(stats.nodes));
  append_number(out += R"(,"backtracks":)", static_cast<std::int64_t>(stats.backtracks));
  append_number(out += R"(,"variables":)", static_cast<std::int64_t>(stats.variables));
  append_number(out += R"(,"clauses":)", static_cast<std::int64_t>(stats.clauses));
  append_seconds(out, R"(,"encode_seconds":)", stats.encode_seconds);
  append_seconds(out, R"(,"load_seconds":)", stats.load_seconds);
  append_seconds(out, R"(,"solve_seconds":)", stats.solve_seconds);
  append_seconds(out, R"(,"decode_seconds":)", stats.decode_seconds);
  append_seconds(out, R"(,"certify_seconds":)", stats.certify_seconds);
  out += '}';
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
    if (reply.is_counting)
      append_number(out += R"(,"count":)", static_cast<std::int64_t>(outcome.count));
    if (reply.goal.certify)
      out += outcome.certified ? R"(,"certified":true)" : R"(,"certified":false)";
    out += outcome.optimal ? R"(,"optimal":true)" : R"(,"optimal":false)";
    append_seconds(out, R"(,"seconds":)", outcome.seconds);
    append_stats(out, outcome.stats);
  }
  out += "}\n";
}

void append_text(std::string& out, const Reply& reply, bool titled) {
  const Instance& instance = reply.entry.instance;
  const Outcome& outcome = reply.outcome;
  if (outcome.status == Status::solved) {
    instance.puzzle->append_text(out, outcome.solution,
                                 {instance.name, instance.format, titled, outcome.optimal});
    if (reply.is_counting)
      out += fmt::format("# {} {}\n", outcome.count < reply.goal.count ? "exactly" : "at least",
                         counted(outcome.count, "solution"));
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
