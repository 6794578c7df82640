#include "sat/propagator.hpp"

#include <algorithm>
#include <climits>
#include <new>

namespace puzzlesat::sat {

void Propagator::add_variable() {
  values_.resize(values_.size() + 2);
  for (auto& lists : watches_) lists.resize(values_.size());
  reasons_.push_back(none);
  positions_.push_back(0);
  explained_.push_back(false);
}

Propagator::Clause Propagator::store(std::span<const int> literals) {
  const Clause clause = std::ssize(arena_);
  if (clause > UINT32_MAX) throw std::bad_alloc();
  arena_.insert(arena_.end(), {static_cast<int>(literals.size()), 0});
  arena_.insert(arena_.end(), literals.begin(), literals.end());
  return clause;
}

// The watches go to literals that are not false, or else to those that became false last. They
// then stay right however far the trail shrinks.
Propagator::Clause Propagator::attach(Clause clause) {
  arena_[clause + 1] |= attached_flag;
  const std::span<int> literals(&arena_[clause] + header_size, size_of(clause));
  const auto rank = [&](int literal) {
    return is_false(literal) ? positions_[literal / 2] : INT_MAX;
  };
  for (std::size_t watch = 0; watch < 2 && watch < literals.size(); ++watch)
    std::iter_swap(literals.begin() + watch,
                   std::max_element(literals.begin() + watch, literals.end(),
                                    [&](int a, int b) { return rank(a) < rank(b); }));
  add_watches(clause);
  if (literals.empty() || is_false(literals[0])) return clause;
  if ((literals.size() == 1 || is_false(literals[1])) && !is_true(literals[0]))
    assign(literals[0], clause);
  return none;
}

void Propagator::detach(Clause clause) {
  remove_watches(clause);
  arena_[clause + 1] &= ~attached_flag;
}

void Propagator::add_watches(Clause clause) {
  if (size_of(clause) < 2) return;
  const auto watched = literals(clause);
  for (const int side : {0, 1})
    watches_[is_core(clause) ? 1 : 0][watched[side]].push_back(
        {static_cast<std::uint32_t>(clause), watched[1 - side]});
}

void Propagator::remove_watches(Clause clause) {
  if (size_of(clause) < 2) return;
  for (const int literal : literals(clause).first(2)) {
    std::vector<Watch>& list = watches_[is_core(clause) ? 1 : 0][literal];
    const auto watch = std::find_if(list.rbegin(), list.rend(),
                                    [&](const Watch& own) { return own.clause == clause; });
    *watch = list.back();
    list.pop_back();
  }
}

void Propagator::assign(int literal, Clause reason) {
  values_[literal] = 1;
  values_[literal ^ 1] = -1;
  reasons_[literal / 2] = reason;
  positions_[literal / 2] = trail_size();
  explained_[literal / 2] = false;
  trail_.push_back(literal);
}

Propagator::Clause Propagator::propagate() {
  Clause conflict = none;
  while (conflict == none && next_other_ < trail_size()) {
    const bool core = next_core_ < trail_size();
    int& next = core ? next_core_ : next_other_;
    ++next;
    conflict = visit(trail_[next - 1] ^ 1, core);
  }
  return conflict;
}

Propagator::Clause Propagator::visit(int false_literal, bool core) {
  auto& lists = watches_[core ? 1 : 0];
  std::vector<Watch>& list = lists[false_literal];
  const std::int8_t* const values = values_.data();
  Clause conflict = none;
  auto kept = list.begin();
  auto next = kept;
  for (const auto end = list.end(); next != end && conflict == none;) {
    const Watch watch = *next;
    *kept = watch;
    ++kept;
    ++next;
    if (values[watch.blocker] > 0) continue;
    int* const literals = &arena_[watch.clause] + header_size;
    const int other = literals[0] ^ literals[1] ^ false_literal;
    kept[-1].blocker = other;
    if (values[other] > 0) continue;
    int* const last = literals + size_of(watch.clause);
    int* open = literals + 2;
    while (open != last && values[*open] < 0) ++open;
    if (open != last) {
      literals[0] = other;
      literals[1] = *open;
      *open = false_literal;
      --kept;
      lists[literals[1]].push_back(*kept);
    } else if (values[other] < 0) {
      conflict = watch.clause;
    } else {
      assign(other, watch.clause);
    }
  }
  list.erase(kept, next);
  return conflict;
}

void Propagator::shrink_trail(int size) {
  for (; trail_size() > size; trail_.pop_back()) {
    values_[trail_.back()] = 0;
    values_[trail_.back() ^ 1] = 0;
  }
  next_core_ = size;
  next_other_ = size;
}

void Propagator::make_core(Clause clause) {
  if (is_core(clause)) return;
  remove_watches(clause);
  arena_[clause + 1] |= core_flag;
  add_watches(clause);
}

std::vector<Propagator::Clause> Propagator::reasons_for(Clause conflict,
                                                        std::span<const int> assumed) {
  last_visit_.resize(reasons_.size());
  ++visit_;
  for (const int literal : assumed) last_visit_[literal / 2] = visit_;
  std::vector<int> implied;
  const auto visit_clause = [&](Clause clause) {
    for (const int literal : literals(clause)) {
      if (last_visit_[literal / 2] == visit_) continue;
      last_visit_[literal / 2] = visit_;
      implied.push_back(literal);
    }
  };
  visit_clause(conflict);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
  for (std::size_t next = 0; next < implied.size(); ++next) visit_clause(reason_of(implied[next]));
  std::sort(implied.begin(), implied.end(), [&](int a, int b) { return came_before(a, b); });
  std::vector<Clause> reasons(implied.size());
  std::transform(implied.begin(), implied.end(), reasons.begin(),
                 [&](int literal) { return reason_of(literal); });
  return reasons;
}

void Propagator::mark_core(Clause conflict) {
  make_core(conflict);
  to_explain_.assign(literals(conflict).begin(), literals(conflict).end());
  while (!to_explain_.empty()) {
    const int variable = to_explain_.back() / 2;
    to_explain_.pop_back();
    const Clause reason = reasons_[variable];
    if (explained_[variable] || reason == none) continue;
    explained_[variable] = true;
    make_core(reason);
    for (const int literal : this->literals(reason))
      if (!explained_[literal / 2]) to_explain_.push_back(literal);
  }
}

}  // namespace puzzlesat::sat
