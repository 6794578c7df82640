// From a conflict to a nogood. Literals of the last level are replaced by their causes, the latest
// first, until one is left: the first unique implication point (UIP), from GRASP. The rest of the
// nogood is true at an earlier level, so the search can jump back there and negate that literal.
#include <algorithm>

#include "native/search/cdcl.hpp"

namespace puzzlesat::native {

// Before: the literals of the conflict are all true.
// After: the learned nogood is stored, and the negation of its UIP is implied.
// False if the conflict depends on no decision, so that nothing is left to search.
bool Cdcl::learn() {
  ++counts_.conflicts;
  ++effort_.stats.conflicts;
  ++effort_.stats.backtracks;
  int conflict_level = 0;
  for (const Literal literal : conflict_.value())
    conflict_level = std::max(conflict_level, level_of(literal));
  if (conflict_level == 0) return false;
  backtrack(conflict_level);
  trace_to_first_uip();
  conflict_.reset();
  minimise();
  for (const int variable : marked_) marks_[variable] = Mark::none;
  marked_.clear();
  activity_.decay(tuning_.activity_decay);
  if (solution_) audit_nogood(learned_, "a learned nogood");

  const int lbd = count_levels();
  counts_.lbds += lbd;
  int jump_level = 0;
  if (learned_.size() > 1) {
    const auto by_level = [&](Literal a, Literal b) { return level_of(a) < level_of(b); };
    const auto latest = std::max_element(learned_.begin() + 1, learned_.end(), by_level);
    std::iter_swap(learned_.begin() + 1, latest);
    jump_level = level_of(learned_[1]);
  }
  assert(level_of(learned_[0]) == conflict_level && jump_level < conflict_level);
  backtrack(jump_level);
  const NogoodStore::Id nogood = add_nogood(learned_, lbd, derivations_.conclude());
  assign(~learned_[0], {Reason::nogood, nogood});
  return true;
}

// Leaves the UIP in learned_[0], and the literals of earlier levels after it.
void Cdcl::trace_to_first_uip() {
  learned_.assign(1, {});
  causes_ = conflict_.value();
  int unresolved = mark_causes();
  for (auto latest = trail_.rbegin();; ++latest) {
    assert(unresolved > 0 && latest != trail_.rend());
    if (marks_[latest->variable()] == Mark::none) continue;
    learned_[0] = *latest;
    if (unresolved == 1) return;
    assert(reason_of(*latest).kind != Reason::decision);
    causes_.clear();
    append_causes(*latest, reason_of(*latest), causes_);
    unresolved += mark_causes() - 1;
  }
}

// Takes causes_ into the nogood. Returns how many new ones are of the last level.
int Cdcl::mark_causes() {
  effort_.budget.spend(std::ssize(causes_));
  int of_last_level = 0;
  for (const Literal cause : causes_) {
    assert(is_true(cause));
    const int variable = cause.variable();
    if (marks_[variable] != Mark::none || level_of(cause) == 0) continue;
    marks_[variable] = Mark::in_nogood;
    marked_.push_back(variable);
    activity_.bump(variable);
    if (level_of(cause) == level())
      ++of_last_level;
    else
      learned_.push_back(cause);
  }
  return of_last_level;
}

// A literal whose causes all lead back into the nogood adds nothing to it (Sörensson and Biere).
void Cdcl::minimise() {
  count_levels();
  causes_.clear();
  const auto is_redundant = [&](Literal literal) { return is_implied(literal, 0); };
  learned_.erase(std::remove_if(learned_.begin() + 1, learned_.end(), is_redundant),
                 learned_.end());
}

bool Cdcl::is_implied(Literal literal, int depth) {
  const int variable = literal.variable();
  const auto [reason, level] = origins_[variable];
  if (level == 0) return true;
  if (depth > 0 && marks_[variable] != Mark::none) return marks_[variable] != Mark::needed;
  if (reason.kind == Reason::decision || depth > tuning_.minimisation_depth ||
      level_stamps_[level] != stamp_)
    return false;
  const std::size_t first = causes_.size();
  append_causes(literal, reason, causes_);
  bool implied = true;
  for (std::size_t at = first; implied && at < causes_.size(); ++at)
    implied = is_implied(causes_[at], depth + 1);
  causes_.resize(first);
  if (depth > 0) {
    marks_[variable] = implied ? Mark::implied : Mark::needed;
    marked_.push_back(variable);
  }
  return implied;
}

// The LBD of the nogood. Also stamps its levels, for is_implied().
int Cdcl::count_levels() {
  level_stamps_.resize(level() + 1);
  ++stamp_;
  int count = 0;
  for (const Literal literal : learned_) {
    std::uint64_t& stamp = level_stamps_[level_of(literal)];
    if (stamp != stamp_) ++count;
    stamp = stamp_;
  }
  return count;
}

}  // namespace puzzlesat::native
