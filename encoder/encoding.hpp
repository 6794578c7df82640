#pragma once

#include <optional>
#include <string_view>

#include "encoder/session.hpp"

namespace puzzlesat::encoder {

// What the verdict on a formula says of its puzzle.
struct Meaning {
  // If set, a refutation shows only that no solution has this many moves or fewer.
  std::optional<int> horizon;
  // If false, a model may fail to be a solution.
  bool models_are_solutions = true;
  // Presolve has left nothing to search for.
  bool is_solved_already = false;
};

// One way from a puzzle of the type P to CNF and back.
template <class P>
struct Encoding {
  std::string_view name;
  Switches defaults;

  // Writes one formula for export. Throws Undecided, before it starts, if that would not fit.
  Meaning (*encode)(const P& puzzle, const Switches& switches, std::optional<int> horizon,
                    Formula& formula, Budget& budget);

  // Reads a model by the legend alone, so that it also serves formulas of earlier versions.
  Solution (*decode)(const P& puzzle, const sat::Legend& legend, const Model& model);

  // Does a whole job, with as many calls of a solver as that takes.
  void (*solve)(const P& puzzle, const SatRoute& route, Job& job);

  // If set, it throws Error for switches that make no sense together with this encoding.
  void (*vet)(const Switches& switches) = nullptr;
};

}  // namespace puzzlesat::encoder
