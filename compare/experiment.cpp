#include "compare/experiment.hpp"

#include <ctime>
#include <filesystem>
#include <set>

#include "base/escape.hpp"
#include "base/fingerprint.hpp"
#include "base/random.hpp"
#include "base/version.hpp"
#include "sat/sat_solver.hpp"
#include "solve/outside/program_files.hpp"
#include "system/command_line.hpp"
#include "system/machine.hpp"

namespace puzzlesat::compare {

Entrant Entrant::from(const solve::AnyEngine& engine) {
  Entrant entrant{engine.spec(), printable(engine.name()), printable(engine.name())};
  if (!entrant.spec.takes_encoding()) entrant.spec.encoding.clear();
  if (!entrant.spec.encoding.empty()) entrant.series += ' ' + entrant.spec.encoding;
  for (const Kind& kind : catalogue())
    if (const std::string encoding = engine->encoding_for(kind); !encoding.empty())
      entrant.encodings.emplace(kind.name, encoding);
  if (engine.is_external())
    entrant.content =
        solve::hash_of_files(engine.files()) + (entrant.spec.is_sandboxed ? " in a sandbox" : "");
  return entrant;
}

// For a bare engine it is the name, as release 1 has it in the fingerprints of its folders.
std::string Entrant::key() const {
  std::string text = printable(spec.name);
  if (!spec.encoding.empty()) text += "\nencoding " + spec.encoding;
  for (const std::string& argument : spec.arguments) text += "\nargument " + argument;
  if (spec.seed) text += fmt::format("\nseed {}", *spec.seed);
  if (!content.empty()) text += "\ncontent " + content;
  if (!build.empty()) text += "\nbuild " + build;
  return text;
}

void tell_apart(std::vector<Entrant>& engines,
                const std::function<std::string(std::size_t)>& last_resort) {
  const std::array<std::function<std::string(std::size_t)>, 4> traits{
      [&](std::size_t at) { return engines[at].spec.name; },
      [&](std::size_t at) { return engines[at].spec.encoding; },
      [&](std::size_t at) { return join(engines[at].spec.arguments, " "); }, last_resort};
  for (const auto& trait : traits) {
    std::map<std::string, std::set<std::string>> keys;
    std::map<std::string, std::set<std::string>> values;
    for (std::size_t at = 0; at < engines.size(); ++at) {
      Entrant unseeded = engines[at];
      unseeded.spec.seed.reset();
      keys[unseeded.series].insert(unseeded.key());
      values[unseeded.series].insert(trait(at));
    }
    for (std::size_t at = 0; at < engines.size(); ++at) {
      std::string& series = engines[at].series;
      if (keys[series].size() > 1 && values[series].size() > 1 && !trait(at).empty() &&
          !series.ends_with(trait(at)))
        series += ' ' + printable(trait(at));
    }
  }
}

bool Experiment::depends_on_build(const Entrant& engine) const {
  if (engine.spec.is_users_solver()) return false;
  const bool is_outside = !engine.content.empty();
  return !is_outside || std::ranges::any_of(subjects, [](const Subject& subject) {
    return subject.kind != formula_kind().name;
  });
}

void Experiment::tie_to_own_build() {
  for (Entrant& engine : engines)
    if (depends_on_build(engine)) engine.build = own_build();
}

std::string Experiment::key_of(const Task& task) const {
  Fingerprint hash;
  hash.add(subjects[task.subject].hash).add(engines[task.engine].key());
  return hash.add(join(conditions.arguments(), " ")).hex();
}

std::vector<Task> Experiment::tasks() const {
  const std::vector<std::string> names = engine_names();
  std::vector<Task> all;
  for (int subject = 0; subject < std::ssize(subjects); ++subject)
    for (int engine = 0; engine < std::ssize(engines); ++engine) {
      const bool is_skipped =
          std::ranges::count(skipped, std::pair(names[engine], subjects[subject].kind)) > 0;
      if (is_skipped || subjects[subject].is_retired || !engines[engine].is_to_be_run()) continue;
      for (int repeat = 0; repeat < repeats; ++repeat) all.push_back({subject, engine, repeat});
    }
  Random(1).shuffle(all);
  return all;
}

std::string Experiment::fingerprint() const {
  Fingerprint hash;
  hash.add(join(conditions.arguments(), " ")).add(repeats);
  for (const Entrant& engine : engines) hash.add(engine.key());
  for (const Subject& subject : subjects) hash.add(subject.hash);
  return hash.hex();
}

bool Experiment::has_the_plan_of(const Experiment& other) const {
  const auto plan_of = [](Experiment experiment) {
    std::erase_if(experiment.engines, std::mem_fn(&Entrant::is_retired));
    std::set<std::string> keys;
    for (Entrant& engine : experiment.engines) {
      engine.content.clear();
      engine.build.clear();
      keys.insert(engine.key());
    }
    experiment.engines.clear();
    return std::pair(keys, experiment.fingerprint());
  };
  return is_study == other.is_study && plan_of(*this) == plan_of(other);
}

std::string Experiment::difference_from(const Experiment& stored) const {
  if (conditions != stored.conditions)
    return "it was run with " + join(stored.conditions.arguments(), " ");
  if (is_study != stored.is_study)
    return stored.is_study ? "it was made by 'study'" : "it was made by 'compare'";
  std::vector<std::string> names;
  for (const Entrant& engine : stored.engines)
    if (!engine.is_retired) names.push_back(engine.name());
  if (engine_names() != names) return "it was run with --engines " + join(names, ",");
  if (repeats != stored.repeats) return fmt::format("it was run with --repeat {}", stored.repeats);
  return fmt::format("it was run on other puzzles ({} of them)", stored.subjects.size());
}

std::string without_place(const std::string& word) {
  const std::size_t start = word.starts_with("--") ? word.find('=') + 1 : 0;
  const std::filesystem::path path = word.substr(start);
  if (!path.is_absolute()) return word;
  const std::filesystem::path relative = path.lexically_relative(std::filesystem::current_path());
  const bool is_below = !relative.empty() && *relative.begin() != "..";
  const std::filesystem::path last = (path.has_filename() ? path : path.parent_path()).filename();
  return word.substr(0, start) + (is_below ? relative : last).string();
}

Provenance provenance_now(const Experiment& experiment, std::string command, int jobs) {
  Provenance made{std::move(command),
                  version,
                  sat::linked_cadical_version(),
                  __VERSION__,
                  cpu_model(),
                  utc_text(std::time(nullptr)),
                  jobs};
  made.memory_mb = experiment.conditions.memory_mb_for(jobs);
  made.build = own_build();
  for (const Entrant& entrant : experiment.engines) {
    if (!entrant.is_to_be_run() || made.solvers.contains(entrant.series)) continue;
    const solve::AnyEngine engine(entrant.spec);
    if (engine.is_external()) made.solvers[entrant.series] = engine.version();
  }
  return made;
}

const std::string& own_build() {
  static const std::string hash = solve::hash_of_files({running_image});
  return hash;
}

}  // namespace puzzlesat::compare
