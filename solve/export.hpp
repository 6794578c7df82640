#pragma once

#include <optional>
#include <string>

#include "encoder/exported_cnf.hpp"

namespace puzzlesat::compare {

struct Export {
  cnf::Formula formula;
  encoder::Origin origin;
};

// Encodes a puzzle for export, by default with its kind's first encoding. Throws Error, before the
// work starts, if the formula would not fit in memory.
Export encode_instance(const Instance& instance, const std::optional<std::string>& encoding,
                       std::optional<int> horizon, Limits limits = {});

}  // namespace puzzlesat::compare
