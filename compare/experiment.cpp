#include "compare/experiment.hpp"

#include <ctime>
#include <fstream>

#include "base/fingerprint.hpp"
#include "base/random.hpp"
#include "base/version.hpp"
#include "sat/sat_solver.hpp"

namespace puzzlesat::compare {
namespace {

std::string cpu_model() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);)
    if (line.starts_with("model name"))
      return std::string(trim(std::string_view(line).substr(line.find(':') + 1)));
  return "unknown";
}

std::string utc_now() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  std::array<char, 32> text{};
  std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &parts));
  return text.data();
}

}  // namespace

std::vector<std::string> Conditions::arguments() const {
  std::vector<std::string> words{"--timeout", fmt::format("{}", timeout)};
  if (memory_mb) words.insert(words.end(), {"--memory", fmt::format("{}", *memory_mb)});
  if (optimal) words.emplace_back("--optimal");
  if (certify) words.emplace_back("--certify");
  return words;
}

std::vector<Task> Experiment::tasks() const {
  std::vector<Task> all;
  for (int subject = 0; subject < std::ssize(subjects); ++subject)
    for (int engine = 0; engine < std::ssize(engines); ++engine) {
      if (std::find(skipped.begin(), skipped.end(),
                    std::pair(engines[engine], subjects[subject].kind)) != skipped.end())
        continue;
      for (int repeat = 0; repeat < repeats; ++repeat) all.push_back({subject, engine, repeat});
    }
  Random(1).shuffle(all);
  return all;
}

std::string Experiment::fingerprint() const {
  Fingerprint hash;
  hash.add(join(conditions.arguments(), " ")).add(repeats);
  for (const std::string& engine : engines) hash.add(engine);
  for (const Subject& subject : subjects) hash.add(subject.hash);
  return hash.hex();
}

std::string Experiment::difference_from(const Experiment& stored) const {
  if (conditions != stored.conditions)
    return "it was run with " + join(stored.conditions.arguments(), " ");
  if (engines != stored.engines) return "it was run with --engines " + join(stored.engines, ",");
  if (repeats != stored.repeats) return fmt::format("it was run with --repeat {}", stored.repeats);
  return fmt::format("it was run on other puzzles ({} of them)", stored.subjects.size());
}

Provenance provenance_now(std::string command, int jobs) {
  return {std::move(command), version, encoder::linked_cadical_version(), __VERSION__, cpu_model(),
          utc_now(),          jobs};
}

}  // namespace puzzlesat::compare
