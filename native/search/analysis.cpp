// From a conflict to a nogood. Facts of the last level are replaced by their causes, the latest
// first, until one is left (the first unique implication point, from GRASP). With the rest of the
// nogood holding at an earlier level, the search can jump back there and deny that one fact.
#include <algorithm>

#include "native/search/cdcl.hpp"

namespace puzzlesat::native {

// False if the conflict depends on no decision, so that nothing is left to search.
bool Learner::learn() {
  ++conflicts_;
  ++job_.stats.backtracks;
  int conflict_level = 0;
  for (const Fact fact : conflict_.value())
    conflict_level = std::max(conflict_level, level_of(fact));
  if (conflict_level == 0) return false;
  backtrack(conflict_level);
  trace_to_first_cut();
  conflict_.reset();
  minimise();
  for (const int variable : marked_) marks_[variable] = Mark::none;
  marked_.clear();
  activity.decay(0.95);

  const int glue = count_levels();
  if (learned_.size() > 1)
    std::iter_swap(learned_.begin() + 1,
                   std::max_element(learned_.begin() + 1, learned_.end(),
                                    [&](Fact a, Fact b) { return level_of(a) < level_of(b); }));
  backtrack(learned_.size() > 1 ? level_of(learned_[1]) : 0);
  assign(negation(learned_[0]), {Reason::nogood, store(learned_, glue)});
  return true;
}

void Learner::trace_to_first_cut() {
  learned_.assign(1, 0);
  causes_ = conflict_.value();
  int open = 0;  // Marked facts of the last level.
  for (auto latest = trail_.end();;) {
    job_.budget.spend(std::ssize(causes_));
    for (const Fact cause : causes_) {
      const int variable = variable_of(cause);
      if (marks_[variable] != Mark::none || level_of(cause) == 0) continue;
      marks_[variable] = Mark::in_nogood;
      marked_.push_back(variable);
      activity.bump(variable);
      if (level_of(cause) == level())
        ++open;
      else
        learned_.push_back(cause);
    }
    do --latest;
    while (marks_[variable_of(*latest)] == Mark::none);
    learned_[0] = *latest;
    if (--open == 0) return;
    causes_.clear();
    append_causes(*latest, origins_[variable_of(*latest)].reason, causes_);
  }
}

// A fact whose causes all lead back into the nogood adds nothing to it (Sörensson and Biere).
void Learner::minimise() {
  count_levels();
  causes_.clear();
  learned_.erase(std::remove_if(learned_.begin() + 1, learned_.end(),
                                [&](Fact fact) { return is_implied(fact, 0); }),
                 learned_.end());
}

bool Learner::is_implied(Fact fact, int depth) {
  constexpr int deepest = 30;
  const int variable = variable_of(fact);
  const auto [reason, level] = origins_[variable];
  if (level == 0) return true;
  if (depth > 0 && marks_[variable] != Mark::none) return marks_[variable] != Mark::needed;
  if (reason.kind == Reason::decision || depth > deepest || level_stamps_[level] != stamp_)
    return false;
  const std::size_t first = causes_.size();
  append_causes(fact, reason, causes_);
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

// Also stamps the levels of the nogood.
int Learner::count_levels() {
  level_stamps_.resize(level() + 1);
  ++stamp_;
  return static_cast<int>(std::count_if(learned_.begin(), learned_.end(), [&](Fact fact) {
    return std::exchange(level_stamps_[level_of(fact)], stamp_) != stamp_;
  }));
}

}  // namespace puzzlesat::native
