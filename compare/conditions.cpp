#include "compare/conditions.hpp"

#include <cmath>

namespace puzzlesat::compare {

std::optional<double> timeout_of(const Settings& settings) {
  return settings.number("timeout", 1e-9, 1e9);
}
std::optional<double> memory_of(const Settings& settings) {
  return settings.number("memory", 1, 1e9);
}
std::optional<int> threads_of(const Settings& settings) {
  return settings.integer("threads", 1, 512);
}
std::optional<std::int64_t> index_of(const Settings& settings) {
  return settings.integer("index", 1, 1'000'000'000);
}
int repeats_of(const Settings& settings) {
  return static_cast<int>(settings.integer("repeat", 1, 1'000'000).value_or(1));
}

Goal goal_of(const Settings& settings) {
  const std::uint64_t count = settings.text("count") == "all"
                                  ? all_solutions
                                  : settings.integer("count", 1, INT64_MAX).value_or(1);
  return {.count = count,
          .optimal = settings.has("optimal"),
          .certify = settings.has("certify"),
          .list = settings.has("list")};
}

Conditions Conditions::from(const Settings& settings) {
  const Goal goal = goal_of(settings);
  return {goal.optimal,        goal.certify, timeout_of(settings).value_or(Conditions().timeout),
          memory_of(settings), goal.count,   threads_of(settings).value_or(1)};
}

double Conditions::memory_mb_for(int jobs) const {
  return memory_mb.value_or(std::floor(default_memory_bytes() / megabyte / jobs));
}

std::vector<std::string> Conditions::arguments() const {
  std::vector<std::string> words{"--timeout", fmt::format("{}", timeout)};
  if (memory_mb) words.insert(words.end(), {"--memory", fmt::format("{}", *memory_mb)});
  if (optimal) words.emplace_back("--optimal");
  if (certify) words.emplace_back("--certify");
  if (count > 1)
    words.insert(words.end(), {"--count", count == all_solutions ? "all" : std::to_string(count)});
  if (threads > 1) words.insert(words.end(), {"--threads", std::to_string(threads)});
  return words;
}

}  // namespace puzzlesat::compare
