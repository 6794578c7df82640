#pragma once

#include <string>
#include <string_view>

#include "compare/experiment.hpp"

// The stored form of a comparison: JSON, a line for each record. docs/experiments.md lists the
// keys. The readers throw Error for what they cannot take.
namespace puzzlesat::compare {

constexpr int results_version = 4;

// A record of a later version, which must not be passed over as if it were damaged.
class NewerFormat : public Error {
 public:
  using Error::Error;
};

// The folder in which a program runs is stored as the way there from the result `folder`.
std::string to_record(const Experiment& experiment, const std::string& folder);
Experiment experiment_from(std::string_view record, const std::string& folder);

std::string to_record(const Provenance& provenance);
Provenance provenance_from(std::string_view record);

// `experiment`, if given, adds the run's key, and the names for a human reader.
std::string to_record(const Run& run, const Experiment* experiment = nullptr);

// With an `experiment`, it refuses a run that is not one of that experiment's.
Run run_from(std::string_view record, const Experiment* experiment = nullptr);

std::string to_record(const solve::EngineSpec& spec);
solve::EngineSpec engine_from(std::string_view record);

}  // namespace puzzlesat::compare
