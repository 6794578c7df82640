#include "compare/statistics/metric.hpp"

namespace puzzlesat::compare {
namespace {

template <auto member>
std::optional<double> of_run(const Run& run) {
  return run.*member;
}

template <auto member>
std::optional<double> of_stats(const Run& run) {
  return (run.stats.*member).value();
}

using enum Metric::IfUndecided;

constexpr std::array<Metric, 16> metrics{{
    {"seconds", "time", twice_the_limit, of_run<&Run::seconds>},
    {"cpu_seconds", "CPU time", twice_the_limit, of_run<&Run::cpu_seconds>},
    {"solve_seconds", "solver time", at_least_as_much, of_stats<&Stats::solve_seconds>},
    {"encode_seconds", "encoding time", as_recorded, of_stats<&Stats::encode_seconds>},
    {"load_seconds", "loading time", as_recorded, of_stats<&Stats::load_seconds>},
    {"decode_seconds", "decoding time", as_recorded, of_stats<&Stats::decode_seconds>},
    {"certify_seconds", "certifying time", as_recorded, of_stats<&Stats::certify_seconds>},
    {"peak_memory_mb", "memory", as_recorded, of_run<&Run::peak_memory_mb>},
    {"nodes", "nodes", at_least_as_much, of_stats<&Stats::nodes>, true},
    {"backtracks", "backtracks", at_least_as_much, of_stats<&Stats::backtracks>, true},
    {"conflicts", "conflicts", at_least_as_much, of_stats<&Stats::conflicts>, true},
    {"decisions", "decisions", at_least_as_much, of_stats<&Stats::decisions>, true},
    {"learned", "learned clauses", at_least_as_much, of_stats<&Stats::learned>, true},
    {"variables", "variables", as_recorded, of_stats<&Stats::variables>, true},
    {"clauses", "clauses", as_recorded, of_stats<&Stats::clauses>, true},
    {"length", "moves", as_recorded, of_run<&Run::length>, true},
}};

}  // namespace

const Metric& metric_named(std::string_view name) {
  const auto* const metric = std::ranges::find(metrics, name, &Metric::name);
  if (metric == metrics.end())
    fail("there is no measure {}; there are {}", excerpt(name), metric_names());
  return *metric;
}

std::string metric_names() {
  return join(transformed(metrics, [](const Metric& own) { return std::string(own.name); }), ", ");
}

}  // namespace puzzlesat::compare
