#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "native/search/activity.hpp"
#include "puzzles/job.hpp"

namespace puzzlesat::native {

// A statement that a variable is true (2 × variable) or false (one more).
using Fact = int;
constexpr Fact fact_of(int variable) { return 2 * variable; }
constexpr Fact negation(Fact fact) { return fact ^ 1; }
constexpr int variable_of(Fact fact) { return fact >> 1; }

// Why a fact holds: by decision, because another fact does, by a nogood, or by a rule of the
// puzzle.
struct Reason {
  enum Kind : unsigned { decision, fact, nogood, rule };
  Kind kind : 2 = decision;
  unsigned detail : 30 = 0;  // That fact, the nogood's place, or the rule's number.
};
constexpr Reason because(Fact cause) { return {Reason::fact, static_cast<unsigned>(cause)}; }
constexpr Reason by_rule(int rule) { return {Reason::rule, static_cast<unsigned>(rule)}; }

// A puzzle's side of the search: propagators that explain themselves, and the choice of branches.
class Rules {
 public:
  virtual ~Rules() = default;

  // Draws the consequences of a new fact by Learner::imply(). False as soon as that is.
  virtual bool propagate(Fact fact) = 0;

  // Takes back facts, some of which propagate() may not have seen.
  virtual void undo(std::span<const Fact> facts) = 0;

  // Appends the earlier facts from which `rule` implied `fact`.
  virtual void explain(Fact fact, int rule, std::vector<Fact>& causes) = 0;

  // Called when nothing more propagates. It decides or implies a fact, or fails; or it returns
  // false, which says that the facts are a solution.
  virtual bool advance() = 0;
};

// Search that learns from its conflicts: lazy clause generation, after Ohrimenko, Stuckey and
// Codish. At a conflict it traces the explanations back to a nogood, a set of facts that cannot all
// hold. The nogood follows from the rules, so pruning by it loses no solution.
class Learner {
 public:
  enum class Result { solved, exhausted, paused };

  Learner(Rules& rules, Job& job) : rules_(rules), job_(job) {}

  // Returns the first of them.
  int add_variables(int count);

  bool holds(Fact fact) const { return values_[fact] > 0; }
  bool is_false(Fact fact) const { return values_[fact] < 0; }
  bool is_open(Fact fact) const { return values_[fact] == 0; }
  int level() const { return static_cast<int>(level_starts_.size()); }
  std::uint64_t conflicts() const { return conflicts_; }
  std::size_t fact_count() const { return trail_.size(); }

  // Makes a fact hold for good, without propagating it. For use before the search.
  void assume_for_good(Fact fact) {
    values_[fact] = 1;
    values_[negation(fact)] = -1;
  }

  // False if the opposite holds, which is a conflict.
  bool imply(Fact fact, Reason reason) {
    if (is_open(fact)) assign(fact, reason);
    return holds(fact) || fail_to_imply(fact, reason);
  }

  void decide(Fact fact);

  // These facts all hold, and must not.
  void fail(std::vector<Fact> facts);

  // These facts must never all hold. Can be called at any time.
  void forbid(std::vector<Fact> facts);

  // Forbids the present decisions, and so just the solution that they led to.
  void forbid_decisions();

  // Takes back all decisions.
  void restart();

  // Goes on from where it was, for about that much work as the budget counts it.
  Result search(std::int64_t work = std::numeric_limits<std::int64_t>::max());

  Activity activity;

 private:
  struct Origin {
    Reason reason;
    int level = 0;
  };
  struct Watch {
    unsigned nogood;
    Fact blocker;  // While this is false, the nogood need not be looked at.
  };
  // A nogood in the arena is its size, its glue (the number of levels it spanned when it was
  // learned; 0 if it must be kept), whether it was used lately, and its facts.
  enum Field { size_field, glue_field, used_field, header_size };
  enum class Mark : std::uint8_t { none, in_nogood, implied, needed };

  void assign(Fact fact, Reason reason) {
    assume_for_good(fact);
    origins_[variable_of(fact)] = {reason, level()};
    trail_.push_back(fact);
  }
  int level_of(Fact fact) const { return origins_[variable_of(fact)].level; }
  std::span<Fact> facts_of(unsigned nogood) {
    return {&arena_[nogood] + header_size, static_cast<std::size_t>(arena_[nogood])};
  }

  bool fail_to_imply(Fact fact, Reason reason);
  void append_causes(Fact fact, Reason reason, std::vector<Fact>& causes);
  void backtrack(int level);
  bool propagate();
  bool propagate_nogoods(Fact fact);
  unsigned store(std::span<const Fact> facts, int glue);
  void watch(unsigned nogood);
  void forget_nogoods();

  // In analysis.cpp.
  bool learn();
  void trace_to_first_cut();
  void minimise();
  bool is_implied(Fact fact, int depth);
  int count_levels();

  Rules& rules_;
  Job& job_;
  std::vector<std::int8_t> values_;
  std::vector<Origin> origins_;
  std::vector<Fact> trail_;
  std::vector<int> level_starts_;
  std::size_t propagated_ = 0;
  std::optional<std::vector<Fact>> conflict_;

  std::vector<int> arena_;
  std::vector<std::vector<Watch>> watches_;  // For each fact, the nogoods to visit when it holds.

  std::uint64_t conflicts_ = 0;
  std::uint64_t restarts_ = 0;
  std::uint64_t next_restart_ = 0;
  std::uint64_t next_forgetting_ = 2000;

  std::vector<Fact> learned_;
  std::vector<Fact> causes_;
  std::vector<Mark> marks_;
  std::vector<int> marked_;
  std::vector<std::uint64_t> level_stamps_;
  std::uint64_t stamp_ = 0;
};

}  // namespace puzzlesat::native
