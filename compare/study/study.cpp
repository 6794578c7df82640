#include "compare/study/study.hpp"

#include <filesystem>
#include <set>

#include "base/escape.hpp"
#include "compare/run/runner.hpp"
#include "compare/statistics/metric.hpp"

namespace puzzlesat::compare {

Study::Study(const std::string& path)
    : top_(StudyTable::read(path)),
      folder_(std::filesystem::absolute(path).parent_path().lexically_normal()) {
  constexpr int study_version = 1;
  const Settings format({{"format", top_.one("format").value_or("1")}});
  if (top_.at("format", [&] { return format.number("format", 1, 1e9); }) > study_version)
    top_.refuse("format",
                fmt::format("this study is from a later puzzlesat; this one reads up to format {}",
                            study_version));
  top_.allow_only({"timeout", "memory", "repeat", "optimal", "certify", "baseline", "instances",
                   "engines", "format", "sandbox", "title", "measure", "count", "threads"});
  if (const auto measure = top_.one("measure")) top_.at("measure", [&] { metric_named(*measure); });
  title_ = printable(top_.one("title").value_or(std::filesystem::path(path).stem()));
  Settings::Values options;
  for (const char* key : {"optimal", "certify"})
    if (top_.flag(key)) options[key] = "";
  // The options are read anew with each key, so that a fault is given that key's line.
  for (const char* key : {"timeout", "memory", "count", "threads", "repeat"}) {
    if (const auto value = top_.one(key)) options[key] = *value;
    top_.at(key, [&] {
      conditions_ = Conditions::from(Settings(options));
      repeats_ = repeats_of(Settings(options));
    });
  }
}

std::vector<Entrant> Study::engines() const {
  double count = 0;
  for (const StudyTable& table : top_.tables("engines"))
    count += 1.0 * table.list("name").size() * table.axis("encoding").size() *
             table.axis("seed").size() * table.axis_of_lists("arguments").size();
  generated_count(static_cast<std::size_t>(count));
  std::vector<Entrant> engines;
  std::vector<std::int64_t> lines;
  std::map<std::string, std::int64_t> line_of_key;
  for (const StudyTable& table : top_.tables("engines"))
    for (Entrant& engine : engines_of(table, folder_, top_.flag("sandbox", true))) {
      const auto [first, is_new] = line_of_key.emplace(engine.key(), table.line);
      if (!is_new)
        table.refuse(
            "name",
            fmt::format(
                "the table on line {} has the engine {} already; 'repeat' runs each more than once",
                first->second, excerpt(engine.spec.name)));
      engines.push_back(std::move(engine));
      lines.push_back(table.line);
    }
  tell_apart(engines, [&](std::size_t index) { return fmt::format("(line {})", lines[index]); });
  baseline_among(engines);
  return engines;
}

std::vector<Entrant> Study::sat_engines() const {
  std::vector<Entrant> engines;
  if (!top_.has("engines")) return engines;
  for (const StudyTable& table : top_.tables("engines"))
    if (table.has("encoders"))
      for (Entrant& engine : engines_of(table, folder_, top_.flag("sandbox", true)))
        engines.push_back(std::move(engine));
  for (const StudyTable& table : top_.tables("engines"))
    for (const std::string& name : table.list("name"))
      for (const std::string& encoding : table.axis("encoding"))
        if (const auto linked = solve::EngineSpec{name}.on_linked_solver();
            linked && !table.has("encoders"))
          engines.push_back(table.at("encoding", [&] {
            return Entrant::from(
                solve::AnyEngine({.name = *linked, .encoding = encoding, .folder = folder_}));
          }));
  return engines;
}

// A label may stand for several series, and then the first is meant.
std::string Study::baseline_among(const std::vector<Entrant>& engines) const {
  const auto wanted = top_.one("baseline");
  if (!wanted) return "";
  std::vector<std::string> names;
  for (const auto member : {&Entrant::series, &Entrant::label})
    for (const Entrant& engine : engines) {
      if (engine.*member == *wanted) return engine.series;
      names.push_back(engine.*member);
    }
  top_.refuse("baseline", fmt::format("no engine has the label {}; the nearest is {}",
                                      excerpt(*wanted), excerpt(nearest(*wanted, names))));
}

std::size_t Study::generated_count(std::size_t engine_count) const {
  double count = 0;
  for (const StudyTable& table : top_.tables("instances")) count += generated_count_of(table);
  top_.at("instances",
          [&] { require_few_enough_runs(count * repeats_ * static_cast<double>(engine_count)); });
  return static_cast<std::size_t>(count);
}

std::vector<StudyInstance> Study::instances(const NoteSink& on_note,
                                            const OnPuzzle& on_progress) const {
  std::vector<StudyInstance> all;
  for (const StudyTable& table : top_.tables("instances"))
    for (StudyInstance& instance : instances_of(table, folder_, on_note, on_progress))
      all.push_back(std::move(instance));
  return all;
}

Experiment Study::plan(const std::vector<StudyInstance>& instances,
                       std::vector<Entrant> engines) const {
  Experiment experiment = plan_experiment(transformed(instances, &StudyInstance::instance),
                                          std::move(engines), conditions_, repeats_);
  experiment.is_study = true;
  experiment.title = title_;
  experiment.measure = top_.one("measure").value_or("");
  experiment.tie_to_own_build();
  experiment.baseline = baseline_among(experiment.engines);
  for (std::size_t index = 0; index < instances.size(); ++index) {
    experiment.subjects[index].family = instances[index].family;
    experiment.subjects[index].parameters = instances[index].parameters;
  }
  return experiment;
}

}  // namespace puzzlesat::compare
