#pragma once

#include "encoder/exported_cnf.hpp"
#include "kinds/catalogue.hpp"

namespace puzzlesat {

struct Export {
  sat::Formula formula;
  encoder::Origin origin;

  // A warning if the encoder has left the solver nothing to do, and otherwise nothing.
  std::optional<std::string> warning() const;

  // Each rule with the number of its clauses, in the order in which the rules first come.
  std::vector<std::pair<std::string, std::uint64_t>> rules() const;
};

// Throws Error, before the work starts, if the formula would not fit in memory.
Export export_with(const Instance& instance, const ChosenEncoding& chosen,
                   std::optional<int> horizon, Limits limits);

}  // namespace puzzlesat
