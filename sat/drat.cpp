// Backward checking of DRAT proofs. A first pass takes every lemma on trust until unit propagation
// finds a conflict. The second undoes the steps from the last to the first, and checks each lemma
// that a later one relied on against the clauses that were there before it.
//
// A lemma holds if assuming its negation propagates to a conflict (RUP), or if that is so for each
// of its resolvents on its first literal (RAT).
#include "sat/drat.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/random.hpp"
#include "sat/dense_literals.hpp"
#include "sat/propagator.hpp"

namespace puzzlesat::sat {
namespace {

using Clause = Propagator::Clause;
constexpr Clause none = Propagator::none;

class Checker {
 public:
  Checker(ProofReader& proof, Budget& budget, LratWriter* lrat)
      : proof_(proof), budget_(budget), lrat_(lrat) {}

  void run_forwards(const Formula& formula) {
    formula.for_each_clause([&](std::span<const int> clause) {
      if (conflict_ == none) add(clause);
    });
    std::int64_t number = 0;
    for (ProofStep step; conflict_ == none;) {
      const bool has_step = proof_.next(step);
      if (!has_step)
        throw WrongAnswer(
            fmt::format("{}: the proof ends after {} without reaching a conflict: it is cut off, "
                        "or belongs to another formula",
                        proof_.name(), counted(number, "step")));
      ++number;
      if (step.is_deletion) {
        remove(step.literals);
      } else if (step.literals.empty()) {
        throw WrongAnswer(fmt::format(
            "{}: step {} is the empty clause, which does not follow from the steps before it",
            proof_.name(), number));
      } else {
        const int trail_size = engine_.trail_size();
        const Clause lemma = add(step.literals);

        history_.push_back(
            {lemma, number, trail_size, internal(step.literals[0]), step.has_witness()});
        ++summary_.lemmas;
      }
    }
  }

  ProofSummary run_backwards(ProofScope scope) {
    rely_on(conflict_);
    if (lrat_ != nullptr)
      lrat_->add_earlier({LratWriter::empty_clause, {}, std::exchange(hints_, {})});
    for (; !history_.empty(); history_.pop_back()) {
      const Step& step = history_.back();
      if (step.is_deletion()) {
        engine_.attach(step.clause);
        continue;
      }
      engine_.detach(step.clause);
      engine_.shrink_trail(step.trail_size);
      if (scope == ProofScope::all_lemmas || engine_.is_core(step.clause)) check(step);
    }
    return summary_;
  }

 private:
  struct Step {
    Clause clause;
    std::int64_t number = 0;  // Its place in the proof, for a lemma.
    int trail_size = 0;
    int pivot = 0;
    bool has_witness = false;

    bool is_deletion() const { return number == 0; }
  };

  int internal(int dimacs) {
    const int literal = dense_.from_dimacs(dimacs);
    if (literal >= std::ssize(marks_)) {
      engine_.add_variable();
      marks_.resize(marks_.size() + 2);
    }
    return literal;
  }

  // Clauses are stored in the order of their ids, which count from 1.
  std::int64_t id_of(Clause clause) const {
    return std::lower_bound(clauses_.begin(), clauses_.end(), clause) - clauses_.begin() + 1;
  }

  // `conflict` is false under the literals in assumed_, so it and all that led to it are needed.
  void rely_on(Clause conflict) {
    engine_.mark_core(conflict);
    if (lrat_ == nullptr) return;
    for (const Clause reason : engine_.reasons_for(conflict, assumed_))
      hints_.push_back(id_of(reason));
    hints_.push_back(id_of(conflict));
  }

  // Leaves the distinct literals in literals_ and marked; returns a hash that ignores their order.
  std::uint64_t normalise(std::span<const int> clause) {
    budget_.spend(std::ssize(clause) + 1);
    for (const int literal : literals_) marks_[literal] = false;
    literals_.clear();
    std::uint64_t hash = 0;
    for (const int dimacs : clause) {
      const int literal = internal(dimacs);
      if (marks_[literal]) continue;
      marks_[literal] = true;
      literals_.push_back(literal);
      hash += scramble(literal + 1);
    }
    return hash;
  }

  Clause add(std::span<const int> dimacs) {
    const std::uint64_t hash = normalise(dimacs);
    const Clause clause = engine_.store(literals_);
    by_hash_.emplace(hash, clause);
    clauses_.push_back(clause);
    conflict_ = engine_.attach(clause);
    if (conflict_ == none) conflict_ = engine_.propagate();
    return clause;
  }

  // As in other checkers, a clause that has become a unit is not deleted. Keeping a clause is
  // sound.
  void remove(std::span<const int> dimacs) {
    const auto [first, last] = by_hash_.equal_range(normalise(dimacs));
    const auto found = std::find_if(first, last, [&](const auto& entry) {
      const auto literals = engine_.literals(entry.second);
      return literals.size() == literals_.size() &&
             std::all_of(literals.begin(), literals.end(), [&](int l) { return marks_[l]; });
    });
    const auto not_false = std::count_if(literals_.begin(), literals_.end(),
                                         [&](int l) { return !engine_.is_false(l); });
    if (found == last || not_false <= 1) return;
    engine_.detach(found->second);
    history_.push_back({found->second});
    by_hash_.erase(found);
  }

  // Assumes that all of `clause` but `except` is false, and leaves that on the trail.
  bool negation_conflicts(Clause clause, int except = -1) {
    budget_.spend(100);
    std::optional<int> first_true;
    for (const int literal : engine_.literals(clause)) {
      if (literal == except) continue;
      assumed_.push_back(literal);
      if (engine_.is_true(literal) && (!first_true || engine_.came_before(literal, *first_true)))
        first_true = literal;
    }
    if (first_true) {
      // The reason for that literal is the conflict. Without one, the clause is a tautology.
      if (engine_.reason_of(*first_true) != none) rely_on(engine_.reason_of(*first_true));
      return true;
    }
    for (const int literal : engine_.literals(clause)) {
      if (literal == except || engine_.is_false(literal)) continue;
      if (engine_.is_true(literal)) return true;  // Its negation is in the clause too.
      engine_.assume(literal ^ 1);
    }
    const Clause conflict = engine_.propagate();
    if (conflict != none) rely_on(conflict);
    return conflict != none;
  }

  bool all_resolvents_conflict(int pivot) {
    if (occurrences_.empty()) {
      occurrences_.resize(marks_.size());
      for (const Clause clause : clauses_)
        for (const int literal : engine_.literals(clause)) occurrences_[literal].push_back(clause);
    }
    // If the pivot is false by propagation, the clause that says so is among the partners.
    const int trail_size = engine_.trail_size();
    const std::size_t lemma_size = assumed_.size();
    for (const Clause partner : occurrences_[pivot ^ 1]) {
      if (!engine_.is_attached(partner)) continue;
      if (lrat_ != nullptr) hints_.push_back(-id_of(partner));
      const bool holds = negation_conflicts(partner, pivot ^ 1);
      engine_.shrink_trail(trail_size);
      assumed_.resize(lemma_size);
      if (!holds) return false;
    }
    return true;
  }

  void check(const Step& step) {
    ++summary_.checked;
    assumed_.clear();
    const bool is_rup = negation_conflicts(step.clause);
    if (!is_rup) ++summary_.checked_as_rat;
    const bool holds = is_rup || all_resolvents_conflict(step.pivot);
    if (!holds) refuse(step);
    engine_.shrink_trail(step.trail_size);
    if (lrat_ == nullptr) return;
    std::vector<int> literals{dense_.to_dimacs(step.pivot)};
    for (const int literal : engine_.literals(step.clause))
      if (literal != step.pivot) literals.push_back(dense_.to_dimacs(literal));
    lrat_->add_earlier({id_of(step.clause), std::move(literals), std::exchange(hints_, {})});
  }

  [[noreturn]] void refuse(const Step& step) const {
    if (step.has_witness)
      throw Undecided(Obstacle::gave_up, fmt::format("{}: step {} has a witness, as in a DPR or "
                                                     "DSR proof; only DRAT and LRAT can be checked",
                                                     proof_.name(), step.number));
    std::string text;
    for (const int literal : engine_.literals(step.clause))
      text += fmt::format("{} ", dense_.to_dimacs(literal));
    throw WrongAnswer(
        fmt::format("{}: step {}, the clause {}, does not follow from the formula and the steps "
                    "before it (it is neither RUP nor RAT)",
                    proof_.name(), step.number, excerpt(text + '0')));
  }

  ProofReader& proof_;
  Budget& budget_;
  LratWriter* lrat_;
  Propagator engine_;
  Clause conflict_ = none;
  ProofSummary summary_;
  std::vector<Step> history_;
  std::vector<Clause> clauses_;
  std::unordered_multimap<std::uint64_t, Clause> by_hash_;
  std::vector<std::vector<Clause>> occurrences_;  // Built for the first RAT step.
  DenseLiterals dense_;
  std::vector<int> assumed_;  // The literals that the present check takes as false.
  std::vector<std::int64_t> hints_;
  std::vector<int> literals_;
  std::vector<bool> marks_;
};

}  // namespace

ProofSummary check_drat(const Formula& formula, ProofReader& proof, Budget& budget,
                        ProofScope scope, LratWriter* lrat) {
  Checker checker(proof, budget, lrat);
  checker.run_forwards(formula);
  return checker.run_backwards(scope);
}

}  // namespace puzzlesat::sat
