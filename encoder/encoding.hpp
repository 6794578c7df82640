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
};

// One way from a puzzle to CNF and back.
struct Encoding {
  std::string_view name;

  // Writes one formula for export. Throws Undecided, before it starts, if that would not fit.
  Meaning (*encode)(const Puzzle& puzzle, std::optional<int> horizon, Formula& formula,
                    Budget& budget);

  // Reads a model by the legend alone, so that it also serves formulas of earlier versions.
  Solution (*decode)(const Puzzle& puzzle, const cnf::Legend& legend, const Model& model);

  // Does a whole job, with as many calls of a solver as that takes.
  void (*solve)(const Puzzle& puzzle, const SolverFactory& make_solver, Job& job);
};

// Legend::true_members(), refusing a legend in which the block has another shape than expected.
std::vector<std::span<const int>> true_members(const cnf::Legend& legend, std::string_view block,
                                               std::size_t arity, const Model& model);

}  // namespace puzzlesat::encoder
