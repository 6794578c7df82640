#include "compare/records.hpp"

#include <nlohmann/json.hpp>

namespace puzzlesat {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Stats, nodes, backtracks, variables, clauses, encode_seconds,
                                   load_seconds, solve_seconds, decode_seconds, certify_seconds)

namespace compare {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Subject, name, kind, size, hash)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Task, subject, engine, repeat)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Provenance, command, version, cadical, compiler, cpu, started,
                                   jobs)

namespace {

using Json = nlohmann::json;

std::string write(Json record) {
  record["format"] = results_version;
  return record.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

template <class Read>
auto read(std::string_view text, Read read_fields) {
  try {
    const Json record = Json::parse(text);
    if (const int format = record.at("format"); format > results_version)
      throw NewerFormat(fmt::format(
          "these results are in format {}, from a later puzzlesat; this one reads up to format {}",
          format, results_version));
    return read_fields(record);
  } catch (const Json::exception& error) {
    fail("the record is damaged ({})", std::string_view(error.what()).substr(0, 120));
  }
}

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

template <class T>
std::optional<T> unless_null(const Json& value) {
  return value.is_null() ? std::nullopt : std::optional(value.get<T>());
}

}  // namespace

std::string to_record(const Experiment& experiment) {
  const Conditions& conditions = experiment.conditions;
  return write({{"optimal", conditions.optimal},
                {"certify", conditions.certify},
                {"timeout", conditions.timeout},
                {"memory_mb", or_null(conditions.memory_mb)},
                {"repeats", experiment.repeats},
                {"engines", experiment.engines},
                {"skipped", Json(experiment.skipped)},
                {"subjects", experiment.subjects}});
}

Experiment experiment_from(std::string_view text) {
  return read(text, [](const Json& record) {
    Experiment experiment{{record.at("optimal"), record.at("certify"), record.at("timeout"),
                           unless_null<double>(record.at("memory_mb"))},
                          record.at("repeats")};
    record.at("engines").get_to(experiment.engines);
    record.at("subjects").get_to(experiment.subjects);
    record.at("skipped").get_to(experiment.skipped);
    return experiment;
  });
}

std::string to_record(const Provenance& provenance) { return write(provenance); }

Provenance provenance_from(std::string_view text) {
  return read(text, [](const Json& record) { return record.get<Provenance>(); });
}

std::string to_record(const Run& run, const Experiment* experiment) {
  Json record{{"task", run.task},
              {"status", name_of(run.status)},
              {"reason", run.reason},
              {"length", or_null(run.length)},
              {"optimal", run.optimal},
              {"certified", run.certified},
              {"seconds", run.seconds},
              {"cpu_seconds", run.cpu_seconds},
              {"peak_memory_mb", run.peak_memory_mb},
              {"timings", run.timings},
              {"stats", run.stats}};
  if (experiment != nullptr) {
    record["instance"] = experiment->subjects[run.task.subject].name;
    record["engine"] = experiment->engines[run.task.engine];
  }
  return write(std::move(record));
}

Run run_from(std::string_view text) {
  return read(text, [](const Json& record) {
    const std::string name = record.at("status");
    const auto* const status = std::find(run_status_names.begin(), run_status_names.end(), name);
    if (status == run_status_names.end())
      fail("the record has the unknown status {}", excerpt(name));
    return Run{
        record.at("task"),           static_cast<RunStatus>(status - run_status_names.begin()),
        record.at("reason"),         unless_null<int>(record.at("length")),
        record.at("optimal"),        record.at("certified"),
        record.at("seconds"),        record.at("cpu_seconds"),
        record.at("peak_memory_mb"), record.at("timings"),
        record.at("stats")};
  });
}

}  // namespace compare
}  // namespace puzzlesat
