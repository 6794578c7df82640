#pragma once

#include <optional>
#include <string>

#include "kinds/export.hpp"
#include "solve/outside/own_command.hpp"
#include "system/memory.hpp"

namespace puzzlesat::solve {

// Encodes a puzzle for export, by default with its kind's first encoding. Throws Error, before the
// work starts, if the formula would not fit in memory. `place` has the folder and
// sandbox for an encoder that is a program.
Export encode_instance(const Instance& instance, const std::optional<std::string>& encoding,
                       std::optional<int> horizon, Limits limits = limits_for(),
                       const OwnCommand& place = {});

// The puzzle in one of encoder::languages. Throws Error if its kind has no such model.
std::string model_of(const Puzzle& puzzle, std::string_view language);

}  // namespace puzzlesat::solve
