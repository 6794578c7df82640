#include "explain/grid/deduction.hpp"

namespace puzzlesat::explain {

std::vector<Candidate> premises_of(const Deduction& deduction, const Grid& grid) {
  if (deduction.proof) return deduction.proof->premises;
  const int n = grid.n;
  const int cell = deduction.subject.cell;
  const int value = deduction.subject.value;
  std::vector<Candidate> premises;
  const auto add = [&](int unit, Mask places, Mask values) {
    for (const int place : Members(places & first_bits(n)))
      for (const int own : Members(values & first_bits(n)))
        premises.push_back({grid.cell_of(unit, place), own});
  };
  const auto add_cell = [&](int own, Mask values) { add(own / n, bit(own % n), values); };
  const Rule rule = deduction.rule;
  const int unit = deduction.unit;
  if (rule == Rule::naked_single) add_cell(cell, ~bit(value));
  if (rule == Rule::no_value) add_cell(cell, first_bits(n));
  if (rule == Rule::hidden_single)
    add(unit, ~bit(grid.units->seats(cell)[unit / n].place), bit(value));
  if (rule == Rule::gap) add_cell(deduction.neighbour(), ~deduction.members);
  if (rule == Rule::intersection) add(unit, ~grid.overlap(unit, deduction.other_unit), bit(value));
  if (rule == Rule::no_place) add(unit, first_bits(n), bit(value));
  if (rule == Rule::naked_set) add(unit, deduction.members, ~deduction.options);
  if (rule == Rule::hidden_set) add(unit, ~deduction.options, deduction.members);
  if (rule == Rule::fish)
    for (const int base : Members(deduction.members))
      add(unit + base, ~deduction.options, bit(value));
  if (rule == Rule::bound) {
    const int length = deduction.chain_length;
    add_cell(deduction.chain[length], deduction.is_lower_bound ? first_bits(value - length)
                                                               : ~first_bits(value + length + 1));
  }
  return premises;
}

std::set<Constraint> constraints_of(const Deduction& deduction, const Grid& grid) {
  if (deduction.proof) return deduction.proof->uses;
  const Rule rule = deduction.rule;
  std::set<Constraint> uses;
  if (rule == Rule::hidden_single || rule == Rule::no_place || rule == Rule::naked_set ||
      rule == Rule::hidden_set)
    uses.insert(grid.constraint_of(deduction.unit));
  if (rule == Rule::gap) uses.insert(constraint_of(deduction.gap));
  if (rule == Rule::intersection)
    uses = {grid.constraint_of(deduction.unit), grid.constraint_of(deduction.other_unit)};
  if (rule == Rule::fish) {
    for (const int base : Members(deduction.members))
      uses.insert(grid.constraint_of(deduction.unit + base));
    for (const int across : Members(deduction.options))
      uses.insert(grid.constraint_of(grid.n - deduction.unit + across));
  }
  for (int link = 0; link < deduction.chain_length; ++link) {
    const int near = deduction.chain[link];
    const int far = deduction.chain[link + 1];
    uses.insert(deduction.is_lower_bound ? Constraint{Constraint::Kind::less, far, near}
                                         : Constraint{Constraint::Kind::less, near, far});
  }
  return uses;
}

}  // namespace puzzlesat::explain
