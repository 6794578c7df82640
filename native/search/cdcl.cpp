// The search loop, and the store of nogoods with two watched facts each.
#include "native/search/cdcl.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace puzzlesat::native {
namespace {

constexpr int conflicts_a_restart = 50;  // Times the next term of Luby's sequence.

// Luby's sequence 1 1 2 1 1 2 4 ..., from index 1.
std::uint64_t luby(std::uint64_t index) {
  while (!std::has_single_bit(index + 1)) index -= std::bit_floor(index) - 1;
  return (index + 1) / 2;
}

}  // namespace

int Learner::add_variables(int count) {
  const int first = static_cast<int>(origins_.size());
  origins_.resize(first + count);
  marks_.resize(first + count);
  activity.grow_to(first + count);
  values_.resize(2 * origins_.size());
  watches_.resize(2 * origins_.size());
  return first;
}

void Learner::decide(Fact fact) {
  ++job_.stats.nodes;
  level_starts_.push_back(static_cast<int>(trail_.size()));
  assign(fact, {});
}

void Learner::fail(std::vector<Fact> facts) {
  if (!conflict_) conflict_ = std::move(facts);
}

bool Learner::fail_to_imply(Fact fact, Reason reason) {
  std::vector<Fact> facts{negation(fact)};
  append_causes(fact, reason, facts);
  fail(std::move(facts));
  return false;
}

void Learner::append_causes(Fact fact, Reason reason, std::vector<Fact>& causes) {
  if (reason.kind == Reason::fact) causes.push_back(static_cast<Fact>(reason.detail));
  if (reason.kind == Reason::rule) rules_.explain(fact, static_cast<int>(reason.detail), causes);
  if (reason.kind != Reason::nogood) return;
  arena_[reason.detail + used_field] = 1;
  for (const Fact member : facts_of(reason.detail))
    if (member != negation(fact)) causes.push_back(member);
}

// The watches go to facts that do not hold, or else to those that came to hold last.
void Learner::forbid(std::vector<Fact> facts) {
  const auto rank = [&](Fact fact) { return holds(fact) ? level_of(fact) : level() + 1; };
  std::stable_sort(facts.begin(), facts.end(), [&](Fact a, Fact b) { return rank(a) > rank(b); });
  const unsigned nogood = store(facts, 0);
  if (facts.empty() || holds(facts[0]))
    fail(std::move(facts));
  else if (facts.size() == 1 || holds(facts[1]))
    imply(negation(facts[0]), {Reason::nogood, nogood});
}

void Learner::forbid_decisions() {
  std::vector<Fact> decisions;
  decisions.reserve(level_starts_.size());
  for (const int start : level_starts_) decisions.push_back(trail_[start]);
  forbid(std::move(decisions));
}

unsigned Learner::store(std::span<const Fact> facts, int glue) {
  const auto nogood = static_cast<unsigned>(arena_.size());
  if (nogood >= 1U << 30) throw std::bad_alloc();
  arena_.insert(arena_.end(), {static_cast<int>(facts.size()), glue, 1});
  arena_.insert(arena_.end(), facts.begin(), facts.end());
  watch(nogood);
  return nogood;
}

void Learner::watch(unsigned nogood) {
  const auto facts = facts_of(nogood);
  if (facts.size() < 2) return;
  watches_[facts[0]].push_back({nogood, facts[1]});
  watches_[facts[1]].push_back({nogood, facts[0]});
}

void Learner::backtrack(int level) {
  if (level >= this->level()) return;
  const std::span<const Fact> undone = std::span(trail_).subspan(level_starts_[level]);
  for (const Fact fact : undone) values_[fact] = values_[negation(fact)] = 0;
  rules_.undo(undone);
  trail_.resize(level_starts_[level]);
  level_starts_.resize(level);
  propagated_ = trail_.size();
}

bool Learner::propagate() {
  const std::size_t before = propagated_;
  while (!conflict_ && propagated_ < trail_.size()) {
    const Fact fact = trail_[propagated_++];
    if (rules_.propagate(fact) && !watches_[fact].empty()) propagate_nogoods(fact);
  }
  job_.budget.spend(static_cast<std::int64_t>(propagated_ - before) + 1);
  return !conflict_;
}

bool Learner::propagate_nogoods(Fact fact) {
  std::vector<Watch>& list = watches_[fact];
  const std::int8_t* const values = values_.data();
  bool consistent = true;
  auto kept = list.begin();
  auto next = kept;
  for (const auto end = list.end(); next != end && consistent;) {
    const Watch watch = *kept++ = *next++;
    if (values[watch.blocker] < 0) continue;
    const std::span<Fact> facts = facts_of(watch.nogood);
    const Fact other = kept[-1].blocker = facts[0] ^ facts[1] ^ fact;
    if (values[other] < 0) continue;
    const auto spare = std::find_if(facts.begin() + 2, facts.end(),
                                    [&](Fact member) { return values[member] <= 0; });
    if (spare == facts.end()) {
      consistent = imply(negation(other), {Reason::nogood, watch.nogood});
    } else {
      facts[0] = other;
      facts[1] = std::exchange(*spare, fact);
      watches_[facts[1]].push_back(*--kept);
    }
  }
  list.erase(kept, next);
  return consistent;
}

void Learner::restart() {
  backtrack(0);
  next_restart_ = conflicts_ + conflicts_a_restart * luby(++restarts_);
  if (conflicts_ >= next_forgetting_) forget_nogoods();
}

// Keeps the nogoods that span few levels (Audemard and Simon's glue) or were used since last time.
// At level 0 no reason is ever asked for, so the arena can be packed.
void Learner::forget_nogoods() {
  constexpr int glue_always_kept = 3;
  next_forgetting_ = conflicts_ + 1000 + static_cast<std::uint64_t>(10 * std::sqrt(conflicts_));
  for (auto& list : watches_) list.clear();
  const std::vector<int> old = std::exchange(arena_, {});
  for (auto at = old.begin(); at != old.end(); at += header_size + at[size_field]) {
    if (at[glue_field] > glue_always_kept && at[used_field] == 0) continue;
    const unsigned nogood =
        store({at + header_size, at + header_size + at[size_field]}, at[glue_field]);
    arena_[nogood + used_field] = 0;
  }
}

Learner::Result Learner::search(std::int64_t work) {
  for (const std::int64_t start = job_.budget.spent();;) {
    if (!propagate()) {
      if (!learn()) return Result::exhausted;
    } else if (job_.budget.spent() - start >= work) {
      return Result::paused;
    } else if (conflicts_ >= next_restart_) {
      restart();
    } else if (!rules_.advance()) {
      return Result::solved;
    }
  }
}

}  // namespace puzzlesat::native
