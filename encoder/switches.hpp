#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sat/cardinality.hpp"

namespace puzzlesat::encoder {

enum class Numbering { plain, tuned };

// The parts of an encoding that vary by themselves. A switch without a value was not given; or, in
// an encoding's defaults, does not apply to it.
struct Switches {
  std::optional<sat::Amo> amo;
  std::optional<bool> presolve;  // Leave out what the clues exclude.
  std::optional<bool> implied;   // Add redundant clauses.
  std::optional<Numbering> numbering;

  bool presolves() const { return presolve.value_or(true); }
  bool adds_implied() const { return implied.value_or(true); }

  // The same, stating only the rules and the clues.
  Switches without_deductions() const { return {amo, false, false, numbering}; }
};

// An encoding as the user names it: order+amo=sequential+presolve=off.
struct EncodingName {
  std::string base;  // Empty for the puzzle's default.
  Switches switches;

  // Throws Error, listing the choices, for an unknown switch or value.
  static EncodingName parse(std::string_view text);
  std::string to_string() const;

  // With the switches that it does not give taken from `defaults`. Throws Error, naming the switch,
  // if it gives one that has no default.
  EncodingName completed_by(const Switches& defaults) const;
};

}  // namespace puzzlesat::encoder
