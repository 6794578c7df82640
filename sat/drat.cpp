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
#include "sat/propagator.hpp"

namespace puzzlesat::cnf {
namespace {

using Clause = Propagator::Clause;
constexpr Clause none = Propagator::none;

class Checker {
 public:
  Checker(ProofReader& proof, Budget& budget) : proof_(proof), budget_(budget) {}

  void run_forwards(const Formula& formula) {
    formula.for_each_clause([&](std::span<const int> clause) {
      if (conflict_ == none) add(clause);
    });
    std::int64_t number = 0;
    for (ProofStep step; conflict_ == none;) {
      if (!proof_.next(step))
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
        history_.push_back({lemma, number, trail_size, internal(step.literals[0])});
        ++summary_.lemmas;
      }
    }
  }

  ProofSummary run_backwards(ProofScope scope) {
    engine_.mark_core(conflict_, engine_.literals(conflict_));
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

    bool is_deletion() const { return number == 0; }
  };

  // Variables are renumbered as they turn up, so that a huge number costs no memory.
  int internal(int dimacs) {
    constexpr int most_in_table = 1 << 23;
    const int variable = std::abs(dimacs);
    if (variable < most_in_table && variable >= std::ssize(small_variables_))
      small_variables_.resize(variable + 1);
    int& number =
        variable < most_in_table ? small_variables_[variable] : large_variables_[variable];
    if (number == 0) {
      number = engine_.add_variable() + 1;
      names_.push_back(variable);
      marks_.resize(marks_.size() + 2);
    }
    return 2 * (number - 1) + (dimacs < 0 ? 1 : 0);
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
    for (const int literal : engine_.literals(clause)) {
      if (literal == except || engine_.is_false(literal)) continue;
      if (engine_.is_true(literal)) {
        engine_.mark_core(none, {&literal, 1});
        return true;
      }
      engine_.assume(literal ^ 1);
    }
    const Clause conflict = engine_.propagate();
    if (conflict != none) engine_.mark_core(conflict, engine_.literals(conflict));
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
    return std::all_of(
        occurrences_[pivot ^ 1].begin(), occurrences_[pivot ^ 1].end(), [&](Clause partner) {
          const bool holds =
              !engine_.is_attached(partner) || negation_conflicts(partner, pivot ^ 1);
          engine_.shrink_trail(trail_size);
          return holds;
        });
  }

  void check(const Step& step) {
    ++summary_.checked;
    if (!negation_conflicts(step.clause)) {
      ++summary_.checked_as_rat;
      if (!all_resolvents_conflict(step.pivot)) refuse(step);
    }
    engine_.shrink_trail(step.trail_size);
  }

  [[noreturn]] void refuse(const Step& step) const {
    std::string text;
    for (const int literal : engine_.literals(step.clause))
      text += fmt::format("{}{} ", literal % 2 == 0 ? "" : "-", names_[literal / 2]);
    throw WrongAnswer(
        fmt::format("{}: step {}, the clause {}, does not follow from the formula and the steps "
                    "before it (it is neither RUP nor RAT)",
                    proof_.name(), step.number, excerpt(text + '0')));
  }

  ProofReader& proof_;
  Budget& budget_;
  Propagator engine_;
  Clause conflict_ = none;
  ProofSummary summary_;
  std::vector<Step> history_;
  std::vector<Clause> clauses_;
  std::unordered_multimap<std::uint64_t, Clause> by_hash_;
  std::vector<std::vector<Clause>> occurrences_;  // Built for the first RAT step.
  std::vector<int> small_variables_;
  std::unordered_map<int, int> large_variables_;
  std::vector<int> names_;
  std::vector<int> literals_;
  std::vector<bool> marks_;
};

}  // namespace

ProofSummary check_proof(const Formula& formula, ProofReader& proof, Budget& budget,
                         ProofScope scope) {
  Checker checker(proof, budget);
  checker.run_forwards(formula);
  return checker.run_backwards(scope);
}

}  // namespace puzzlesat::cnf
