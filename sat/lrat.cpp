// LRAT (Cruz-Filipe, Heule, Hunt, Kaufmann and Schneider-Kamp, 2017) is DRAT with hints, so nothing
// is searched for. With the lemma assumed false, each hint names a clause that has become a unit,
// and the last one a clause that has become false. A negative hint starts a RAT case: the same for
// the resolvent with that clause.
#include "sat/lrat.hpp"

#include <map>

#include "sat/dense_literals.hpp"

namespace puzzlesat::sat {
namespace {

using Hints = std::span<const std::int64_t>;

Hints up_to_next_case(Hints hints) {
  return {hints.begin(),
          std::find_if(hints.begin(), hints.end(), [](std::int64_t hint) { return hint < 0; })};
}

class LratChecker {
 public:
  LratChecker(const Formula& formula, const std::string& name, Budget& budget)
      : name_(name), budget_(budget) {
    formula.for_each_clause(
        [&](std::span<const int> clause) { store(std::ssize(clauses_) + 1, dense(clause)); });
  }

  void remove(Hints ids) {
    for (const std::int64_t id : ids) clauses_.erase(id);
  }

  // Returns whether it took the RAT rule.
  bool add(const ProofStep& step) {
    id_ = step.id;
    has_witness_ = step.has_witness();
    if (id_ <= 0 || clauses_.contains(id_)) refuse("its id is not a new one");
    std::vector<int> lemma = dense(step.literals);
    const Hints units = up_to_next_case(step.hints);
    const bool is_rup = assume_false(lemma) || follow(units);
    if (!is_rup && lemma.empty()) refuse("its hints lead to no conflict");
    if (!is_rup) check_cases(lemma[0], Hints(step.hints).subspan(units.size()));
    shrink_trail(0);
    store(id_, std::move(lemma));
    return !is_rup;
  }

 private:
  std::vector<int> dense(std::span<const int> dimacs) {
    budget_.spend(std::ssize(dimacs) + 1);
    std::vector<int> literals(dimacs.size());
    std::transform(dimacs.begin(), dimacs.end(), literals.begin(),
                   [&](int l) { return numbers_.from_dimacs(l); });
    is_false_.resize(2 * numbers_.variable_count());
    return literals;
  }

  void store(std::int64_t id, std::vector<int> literals) {
    if (is_indexed_) index(id, literals);
    clauses_.emplace(id, std::move(literals));
  }

  void index(std::int64_t id, std::span<const int> literals) {
    for (const int literal : literals) occurrences_[literal].push_back(id);
  }

  [[noreturn]] void refuse(std::string_view cause) const {
    if (has_witness_)
      throw Undecided(Obstacle::gave_up, fmt::format("{}: lemma {} has a witness, as in an LPR or "
                                                     "LSR proof; only DRAT and LRAT can be checked",
                                                     name_, id_));
    throw WrongAnswer(fmt::format("{}: lemma {} does not follow: {}", name_, id_, cause));
  }

  void make_false(int literal) {
    if (!is_false_[literal]) trail_.push_back(literal);
    is_false_[literal] = true;
  }

  void shrink_trail(std::size_t size) {
    for (; trail_.size() > size; trail_.pop_back()) is_false_[trail_.back()] = false;
  }

  // True on a conflict.
  bool assume_false(std::span<const int> literals, int except = -1) {
    for (const int literal : literals) {
      if (literal == except) continue;
      if (is_false_[literal ^ 1]) return true;
      make_false(literal);
    }
    return false;
  }

  // True on a conflict.
  bool follow(Hints hints) {
    budget_.spend(std::ssize(hints));
    for (const std::int64_t hint : hints) {
      const auto clause = clauses_.find(hint);
      if (clause == clauses_.end()) refuse(fmt::format("its hint {} names no clause", hint));
      std::optional<int> unit;
      for (const int literal : clause->second) {
        if (is_false_[literal]) continue;
        if (unit && *unit != literal)
          refuse(fmt::format("its hint {} is not a unit clause there", hint));
        unit = literal;
      }
      if (!unit) return true;
      make_false(*unit ^ 1);
    }
    return false;
  }

  // The clauses that hold a literal. Most proofs never ask, so the index is built on demand.
  const std::vector<std::int64_t>& clauses_with(int literal) {
    if (!is_indexed_)
      for (const auto& [id, literals] : clauses_) index(id, literals);
    is_indexed_ = true;
    std::erase_if(occurrences_[literal], [&](std::int64_t id) {
      const auto clause = clauses_.find(id);
      return clause == clauses_.end() ||
             std::count(clause->second.begin(), clause->second.end(), literal) == 0;
    });
    return occurrences_[literal];
  }

  void check_cases(int pivot, Hints hints) {
    std::map<std::int64_t, Hints> cases;
    while (!hints.empty()) {
      const Hints own = up_to_next_case(hints.subspan(1));
      cases[-hints[0]] = own;
      hints = hints.subspan(1 + own.size());
    }
    const std::size_t trail_size = trail_.size();
    for (const std::int64_t partner : clauses_with(pivot ^ 1)) {
      budget_.spend(10);
      const bool holds = assume_false(clauses_.at(partner), pivot ^ 1) || follow(cases[partner]);
      if (!holds)
        refuse(fmt::format("its hints lead to no conflict, nor as a RAT with clause {}", partner));
      shrink_trail(trail_size);
    }
  }

  const std::string& name_;
  Budget& budget_;
  std::int64_t id_ = 0;  // Of the lemma being checked.
  bool has_witness_ = false;
  DenseLiterals numbers_;
  std::unordered_map<std::int64_t, std::vector<int>> clauses_;
  bool is_indexed_ = false;
  std::unordered_map<int, std::vector<std::int64_t>> occurrences_;
  std::vector<bool> is_false_;
  std::vector<int> trail_;
};

}  // namespace

ProofSummary check_lrat(const Formula& formula, ProofReader& proof, Budget& budget) {
  ProofSummary summary;
  if (formula.has_empty_clause()) return summary;
  LratChecker checker(formula, proof.name(), budget);
  for (ProofStep step; proof.next(step);) {
    if (step.is_deletion) {
      checker.remove(step.hints);
      continue;
    }
    const bool is_rat = checker.add(step);
    ++summary.lemmas;
    ++summary.checked;
    if (is_rat) ++summary.checked_as_rat;
    if (step.literals.empty()) return summary;
  }
  throw WrongAnswer(
      fmt::format("{}: the proof ends after {} without the empty clause: it is cut off, or belongs "
                  "to another formula",
                  proof.name(), counted(summary.lemmas, "lemma")));
}

}  // namespace puzzlesat::sat
