#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "puzzles/outcome.hpp"

// The nouns of a comparison.
namespace puzzlesat::compare {

// What must be equal for two runs to be comparable.
struct Conditions {
  bool optimal = false;
  bool certify = false;
  double timeout = 10;
  std::optional<double> memory_mb;

  Goal goal() const { return {.optimal = optimal, .certify = certify}; }
  Limits limits() const {
    return {timeout, memory_mb ? *memory_mb * megabyte : default_memory_bytes()};
  }

  // As options of `compare` and `solve`.
  std::vector<std::string> arguments() const;
  bool operator==(const Conditions&) const = default;
};

// A puzzle of a comparison.
struct Subject {
  std::string name;
  std::string kind;
  int size = 0;
  std::string hash;
};

// One run to make, by places in the lists of an Experiment.
struct Task {
  int subject = 0;
  int engine = 0;
  int repeat = 0;

  auto operator<=>(const Task&) const = default;
};

struct Experiment {
  Conditions conditions;
  int repeats = 1;
  std::vector<std::string> engines;
  std::vector<Subject> subjects;
  std::vector<std::pair<std::string, std::string>>
      skipped;  // Engines, and kinds they do not apply to.

  // Every run, shuffled so that a slow spell of the machine does not fall on one engine. The order
  // is the same everywhere, and shards rely on that.
  std::vector<Task> tasks() const;

  // Of all that decides the runs; the names of the puzzles do not.
  std::string fingerprint() const;

  // How it differs from the experiment that a folder holds, in words.
  std::string difference_from(const Experiment& stored) const;
};

enum class RunStatus { solved, unsolvable, timeout, memout, unknown, crashed, malformed, wrong };
inline constexpr std::array<std::string_view, 8> run_status_names{
    "solved", "unsolvable", "timeout", "memout", "unknown", "crashed", "malformed", "wrong"};
constexpr std::string_view name_of(RunStatus status) {
  return run_status_names[static_cast<int>(status)];
}

struct Run {
  Task task;
  RunStatus status = RunStatus::unknown;
  std::string reason;
  std::optional<int> length;
  bool optimal = false;
  bool certified = false;
  double seconds = 0;
  double cpu_seconds = 0;
  double peak_memory_mb = 0;
  int timings = 1;  // `seconds` is the median of this many.
  Stats stats;

  bool is_decided() const { return status == RunStatus::solved || status == RunStatus::unsolvable; }
};

// Who made some of the runs of a folder, when and where.
struct Provenance {
  std::string command;
  std::string version;
  std::string cadical;
  std::string compiler;
  std::string cpu;
  std::string started;
  int jobs = 1;
};

Provenance provenance_now(std::string command, int jobs);

}  // namespace puzzlesat::compare
