#pragma once

#include <string>
#include <string_view>

#include "compare/experiment.hpp"

// The stored form of a comparison: JSON, a line for each record. docs/experiments.md lists the
// keys. The readers throw Error for what they cannot take.
namespace puzzlesat::compare {

constexpr int results_version = 1;

// A record of a later version, which must not be passed over as if it were damaged.
class NewerFormat : public Error {
 public:
  using Error::Error;
};

std::string to_record(const Experiment& experiment);
Experiment experiment_from(std::string_view record);

std::string to_record(const Provenance& provenance);
Provenance provenance_from(std::string_view record);

// `experiment`, if given, adds the names for a human reader.
std::string to_record(const Run& run, const Experiment* experiment = nullptr);
Run run_from(std::string_view record);

}  // namespace puzzlesat::compare
