#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/settings.hpp"
#include "puzzles/job.hpp"
#include "system/memory.hpp"

namespace puzzlesat::compare {

// These read an option of a command, or the key of a study that has the same name.
std::optional<double> timeout_of(const Settings& settings);
std::optional<double> memory_of(const Settings& settings);
std::optional<int> threads_of(const Settings& settings);
std::optional<std::int64_t> index_of(const Settings& settings);
int repeats_of(const Settings& settings);
Goal goal_of(const Settings& settings);

// What must be equal for two runs to be comparable.
struct Conditions {
  bool optimal = false;
  bool certify = false;
  double timeout = 10;
  std::optional<double> memory_mb;  // Nothing for the default, which depends on the machine.
  std::uint64_t count = 1;
  int threads = 1;

  static Conditions from(const Settings& settings);

  Goal goal() const { return {.count = count, .optimal = optimal, .certify = certify}; }

  // The memory of one run. By default, runs that are made at one time share half the machine's.
  double memory_mb_for(int jobs) const;

  // As options of `compare` and `solve`. The keys of stored runs are made from these words, so
  // a newer condition is left out where it has its default.
  std::vector<std::string> arguments() const;
  bool operator==(const Conditions&) const = default;
};

}  // namespace puzzlesat::compare
