#include "explain/grid/derivation.hpp"

#include <algorithm>

namespace puzzlesat::explain {

void Derivation::add(Deduction deduction) {
  const std::size_t first_removal = removals_.size();
  apply(deduction, grid_, [&](Candidate candidate) { removals_.push_back(candidate); });
  log_.push_back({std::move(deduction), first_removal});
}

// Goes backwards, keeping each deduction that removed a candidate which a kept one needs gone.
Proof Derivation::proof(bool keeps_whole_chains) const {
  const int n = grid_.n;
  std::vector<Mask> needed(grid_.domains.size());
  Proof proof;
  std::size_t end = removals_.size();
  for (auto entry = log_.rbegin(); entry != log_.rend(); ++entry) {
    std::vector<Candidate> removes;
    for (; end > entry->first_removal; --end) {
      const Candidate removed = removals_[end - 1];
      if (has(needed[removed.cell], removed.value)) removes.push_back(removed);
      needed[removed.cell] &= ~bit(removed.value);
    }
    if (removes.empty() && entry != log_.rbegin()) continue;
    Deduction deduction = entry->deduction;
    // A person reads a whole chain at once, if that takes no further step.
    const auto was_removed_here = [&](Candidate own) {
      return std::ranges::count(removals_, own) > 0;
    };
    if (deduction.rule == Rule::bound &&
        (!keeps_whole_chains ||
         std::ranges::any_of(premises_of(deduction, grid_), was_removed_here)))
      shorten_chain(deduction, removes);
    for (const auto [cell, value] : premises_of(deduction, grid_)) needed[cell] |= bit(value);
    proof.uses.merge(constraints_of(deduction, grid_));
    // A placed value reaches other cells through a unit that they share.
    for (const Candidate removed : removes) {
      const int own = deduction.subject.cell;
      if (deduction.places() && removed.cell != own)
        proof.uses.insert(grid_.constraint_of(grid_.units->shared_by(own, removed.cell)));
    }
    proof.size += 1 + (deduction.proof ? deduction.proof->size : 0);
    proof.deductions.push_back(std::move(deduction));
  }
  std::reverse(proof.deductions.begin(), proof.deductions.end());
  for (int cell = 0; cell < n * n; ++cell)
    for (const int value : Members(needed[cell])) proof.premises.push_back({cell, value});
  return proof;
}

}  // namespace puzzlesat::explain
