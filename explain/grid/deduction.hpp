#pragma once

#include <array>
#include <memory>
#include <set>

#include "explain/grid/grid.hpp"

namespace puzzlesat::explain {

// The first four place a value, the next two end in a contradiction, and the rest remove
// candidates. From `naked_single` on they go from the simplest to the hardest.
enum class Rule {
  given,
  assumption,
  naked_single,
  hidden_single,
  no_value,
  no_place,
  bound,
  gap,
  intersection,
  fork,
  naked_set,
  hidden_set,
  fish,
  xy_wing,
  forcing_chain,
  refutation,
  nested_refutation,
};

struct Proof;

// One use of a rule.
struct Deduction {
  // One cell of a chain of signs, with the bounds that it has afterwards.
  struct Link {
    int cell;
    int least;
    int most;
    bool is_raised = false;   // It loses the values up to the least of the cell before,
    bool is_lowered = false;  // or those from the most of the cell after.
  };

  bool places() const { return rule <= Rule::hidden_single; }
  bool is_contradiction() const { return rule == Rule::no_value || rule == Rule::no_place; }

  Rule rule;
  Candidate subject{};  // What is placed or refuted. For a fork: the cell, and its new bound.
  int unit = 0;         // For a fish: 0 if its base lines are rows, and n if they are columns.

  // A Hall set: these members have only these options between them, and as many.
  // Naked: cells and values. Hidden: values and cells. Fish: lines, and the lines across them.
  Mask members = 0;
  Mask options = 0;

  // An intersection: the subject's value has its places in `unit` all within this other unit.
  int other_unit = 0;

  // A gap: the subject's neighbour across it has only `members` left, which rules out `options`.
  grid::Gap gap{};
  int neighbour() const { return gap.first + gap.second - subject.cell; }

  // A bound: the cells along the signs, from the smallest on.
  std::vector<Link> chain;

  // A fork: the subject is greater than both of these, or less, and they are in `unit`.
  // An XY-wing: its pivot is the subject's cell, and has the values `members`. These are the wings.
  // The first has `options` and the second the pivot's other value, besides the subject's value. So
  // the target, which sees both, cannot have that.
  std::array<int, 2> pair{};
  bool is_greater = false;
  int target = 0;

  std::shared_ptr<const Proof> proof;  // Of a refutation.
};

// The deductions that a conclusion needs, and no others. It can be told on the grid that it was
// found on, or on one with more candidates that lacks the premises. On a grid with fewer it still
// holds, but its deductions would speak of candidates that are gone.
struct Proof {
  std::vector<Deduction> deductions;
  std::vector<Candidate> premises;  // Candidates that must be gone beforehand.
  std::set<Constraint> uses;
  std::size_t size = 0;  // The deductions, with those of the proofs inside them.
};

// A bound may lie outside the values.
constexpr Mask values_below(int bound) { return first_bits(std::clamp(bound, 0, 64)); }

// Calls visit(candidate) for all that the deduction rules out, whether or not it is gone already.
template <class Visit>
void for_each_conclusion(const Deduction& deduction, const Grid& grid, Visit visit) {
  const int n = grid.n;
  const auto [cell, value] = deduction.subject;
  const auto visit_all = [&](int unit, Mask places, Mask values) {
    for (const int place : Members(places & first_bits(n)))
      for (const int own : Members(values & first_bits(n)))
        visit(Candidate{grid.cell_of(unit, place), own});
  };
  if (deduction.places()) {
    visit_all(cell / n, bit(cell % n), ~bit(value));
    for (const auto [unit, place] : grid.units->seats(cell))
      visit_all(unit, ~bit(place), bit(value));
  } else if (deduction.rule == Rule::gap) {
    visit_all(cell / n, bit(cell % n), deduction.options);
  } else if (deduction.rule == Rule::intersection) {
    visit_all(deduction.other_unit, ~grid.overlap(deduction.other_unit, deduction.unit),
              bit(value));
  } else if (deduction.rule == Rule::bound) {
    const auto& chain = deduction.chain;
    for (std::size_t at = 0; at < chain.size(); ++at) {
      const Mask too_low = chain[at].is_raised ? values_below(chain[at - 1].least + 1) : 0;
      const Mask too_high = chain[at].is_lowered ? ~values_below(chain[at + 1].most) : 0;
      visit_all(chain[at].cell / n, bit(chain[at].cell % n), too_low | too_high);
    }
  } else if (deduction.rule == Rule::fork) {
    visit_all(cell / n, bit(cell % n),
              deduction.is_greater ? values_below(value) : ~values_below(value + 1));
  } else if (deduction.rule == Rule::xy_wing) {
    visit(Candidate{deduction.target, value});
  } else if (deduction.rule == Rule::naked_set) {
    visit_all(deduction.unit, ~deduction.members, deduction.options);
  } else if (deduction.rule == Rule::hidden_set) {
    visit_all(deduction.unit, deduction.options, ~deduction.members);
  } else if (deduction.rule == Rule::fish) {
    for (const int unit : Members(first_bits(n) & ~deduction.members))
      visit_all(deduction.unit + unit, deduction.options, bit(value));
  } else if (deduction.proof) {
    visit(deduction.subject);
  }
}

// The candidates that must be gone for the deduction to hold.
std::vector<Candidate> premises_of(const Deduction& deduction, const Grid& grid);

// Cuts a chain down to what it takes to remove those of its conclusions that are `wanted`.
void shorten_chain(Deduction& deduction, const std::vector<Candidate>& wanted);

// The constraints that it rests on, besides those premises.
std::set<Constraint> constraints_of(const Deduction& deduction, const Grid& grid);

// Makes the deduction on the grid, and calls removed(candidate) for each that goes.
template <class Removed>
void apply(const Deduction& deduction, Grid& grid, Removed removed) {
  if (deduction.places()) grid.mark_placed(deduction.subject);
  for_each_conclusion(deduction, grid, [&](Candidate candidate) {
    if (!grid.allows(candidate)) return;
    grid.remove(candidate);
    removed(candidate);
  });
}

// With these values placed; 0 is a blank.
inline Grid grid_with(const grid::Model& puzzle, const Solution& values) {
  Grid grid(puzzle);
  for (int cell = 0; cell < puzzle.cell_count(); ++cell)
    if (values[cell] != 0) apply({Rule::given, {cell, values[cell] - 1}}, grid, [](Candidate) {});
  return grid;
}

}  // namespace puzzlesat::explain
