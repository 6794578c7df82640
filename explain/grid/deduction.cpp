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
  const auto& chain = deduction.chain;
  for (std::size_t at = 0; at < chain.size(); ++at) {
    const Deduction::Link link = chain[at];
    if (at + 1 < chain.size() && chain[at + 1].is_raised)
      add_cell(link.cell, values_below(link.least) &
                              ~values_below(link.is_raised ? chain[at - 1].least + 1 : 0));
    if (at > 0 && chain[at - 1].is_lowered)
      add_cell(link.cell, ~values_below(link.most + 1) &
                              values_below(link.is_lowered ? chain[at + 1].most : n));
  }
  if (rule == Rule::fork)
    for (const int other : deduction.pair)
      add_cell(other, deduction.is_greater ? values_below(value - 2) : ~values_below(value + 3));
  if (rule == Rule::xy_wing) {
    add_cell(cell, ~deduction.members);
    add_cell(deduction.pair[0], ~(deduction.options | bit(value)));
    add_cell(deduction.pair[1], ~((deduction.members ^ deduction.options) | bit(value)));
  }
  return premises;
}

void shorten_chain(Deduction& deduction, const std::vector<Candidate>& wanted) {
  std::vector<Deduction::Link>& chain = deduction.chain;
  const auto loses = [&](int cell, Mask values) {
    return std::ranges::any_of(
        wanted, [&](Candidate own) { return own.cell == cell && has(values, own.value); });
  };
  const auto count = std::ssize(chain);
  for (auto at = count - 1; at > 0; --at)
    chain[at].is_raised =
        chain[at].is_raised && ((at + 1 < count && chain[at + 1].is_raised) ||
                                loses(chain[at].cell, values_below(chain[at - 1].least + 1)));
  for (auto at = 0; at + 1 < count; ++at)
    chain[at].is_lowered =
        chain[at].is_lowered && ((at > 0 && chain[at - 1].is_lowered) ||
                                 loses(chain[at].cell, ~values_below(chain[at + 1].most)));
  while (chain.size() > 1 && !chain[0].is_lowered && !chain[1].is_raised)
    chain.erase(chain.begin());
  while (chain.size() > 1 && !chain.back().is_raised && !chain[chain.size() - 2].is_lowered)
    chain.pop_back();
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
  for (std::size_t at = 1; at < deduction.chain.size(); ++at)
    uses.insert({Constraint::Kind::less, deduction.chain[at - 1].cell, deduction.chain[at].cell});
  const int cell = deduction.subject.cell;
  if (rule == Rule::fork) {
    uses.insert(grid.constraint_of(deduction.unit));
    for (const int other : deduction.pair)
      uses.insert({Constraint::Kind::less, deduction.is_greater ? other : cell,
                   deduction.is_greater ? cell : other});
  }
  if (rule == Rule::xy_wing)
    for (const int wing : deduction.pair)
      for (const int other : {cell, deduction.target})
        uses.insert(grid.constraint_of(grid.units->shared_by(wing, other)));
  return uses;
}

}  // namespace puzzlesat::explain
