#pragma once

#include <optional>
#include <string>

#include "encoder/exported_cnf.hpp"
#include "system/memory.hpp"

namespace puzzlesat::solve {

struct Export {
  sat::Formula formula;
  encoder::Origin origin;

  // A warning if the encoder has left the solver nothing to do, and otherwise nothing.
  std::optional<std::string> warning() const;
};

// Encodes a puzzle for export, by default with its kind's first encoding. Throws Error, before the
// work starts, if the formula would not fit in memory.
Export encode_instance(const Instance& instance, const std::optional<std::string>& encoding,
                       std::optional<int> horizon, Limits limits = limits_for());

}  // namespace puzzlesat::solve
