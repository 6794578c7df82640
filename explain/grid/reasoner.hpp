#pragma once

#include "explain/grid/derivation.hpp"
#include "explain/grid/rules.hpp"

namespace puzzlesat::explain {

// Reasons as a person would, always by the simplest means that gets anywhere.
class Reasoner {
 public:
  Reasoner(const grid::Model& puzzle, Budget& budget) : rules_(puzzle), budget_(budget) {}

  // The deductions that lead to one more placed value. `solution` is the grid's only one; it just
  // saves trying to refute the candidates that are right.
  Proof next_placement(const Grid& grid, const Solution& solution);

  // The same in the fewest steps, as far as a search of some thousand positions finds. It prefers
  // any number of named patterns to a supposition.
  Proof shortest_placement(const Grid& grid, const Solution& solution);

  // A deduction of those proofs, fit to be told on `grid`. They find many refutations at once and
  // use them one by one, so the steps between may have overtaken a refutation's lines.
  Deduction found_again(const Deduction& deduction, const Grid& grid);

  // Whether the rules up to `hardest` fill the grid. `solution` is one of its solutions.
  bool solves(Grid grid, const Solution& solution, Rule hardest);

  // Goes on to a contradiction in a grid that has no solution. False if the work that the budget
  // has spent passes `last_work` first.
  bool find_contradiction(Derivation& derivation, std::int64_t last_work);

 private:
  // How hard to try after an assumption.
  struct Depth {
    std::size_t most_deductions;
    Rule hardest;
  };

  void follow(Derivation& derivation, Depth depth);
  std::optional<Deduction> refute_directly(const Grid& grid, Candidate candidate, Depth depth);
  std::vector<Deduction> short_refutations(const Grid& grid,
                                           const std::vector<Candidate>& candidates);
  std::optional<Deduction> refute_by_cases(const Grid& grid, Candidate candidate,
                                           std::int64_t last_work);
  Deduction shortest_by_cases(const Grid& grid, const std::vector<Candidate>& candidates);

  Rules rules_;
  Budget& budget_;
};

}  // namespace puzzlesat::explain
